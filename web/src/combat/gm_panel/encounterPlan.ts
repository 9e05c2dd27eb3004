import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import { api, unwrap } from "../../api/client";
import type { Combatant, Schemas } from "../../api/types";
import { loadStored, saveStored } from "../../ui/storage";
import { useStoredState } from "../../ui/hooks/useStoredState";
import { EMPTY_BATTLEFIELD } from "../map/battlefield";
import type { Creature, NewEncounter, Square } from "../types";

type Layout = Schemas["Layout"];

const PLANS_REMEMBERED = 8;
const NO_PLAN: NewEncounter = { monsters: [], ground: EMPTY_BATTLEFIELD };

/** Holds the encounter that is being set up. This browser stores it until the fight starts. */
export function useEncounterPlan(campaignId: string, reinforces: boolean) {
  const [plan, keep] = useStoredState<NewEncounter>(storageName(campaignId, reinforces));
  return [plan ?? NO_PLAN, keep] as const;
}

/** Stores a prepared encounter where the form on the GM's table will load it. */
export function saveEncounterPlan(campaignId: string, encounter: NewEncounter): void {
  saveStored(storageName(campaignId, false), { ...encounter, by_hand: true });
}

/** Remember the plan that a fight was started or reinforced from, by the sequence that the server answered with. */
export function rememberPlan(campaignId: string, reinforces: boolean, plan: NewEncounter, sequence: number): void {
  saveStored(
    `started:${campaignId}`,
    [...startedPlans(campaignId), { sequence, reinforces, plan }].slice(-PLANS_REMEMBERED),
  );
}

/** Puts a plan back in its form when the start of its fight is undone, unless the form holds another plan. */
export function restorePlan(campaignId: string, sequence: number): void {
  const started = startedPlans(campaignId).find((each) => each.sequence === sequence);
  if (!started) return;
  const name = storageName(campaignId, started.reinforces);
  if (!(loadStored(name) as NewEncounter | null)?.monsters.length) saveStored(name, started.plan);
}

/** After a redo, clear a form that holds just the plan that an undo put back. */
export function forgetRestoredPlan(campaignId: string): void {
  for (const { reinforces, plan } of startedPlans(campaignId)) {
    const name = storageName(campaignId, reinforces);
    if (JSON.stringify(loadStored(name)) === JSON.stringify(plan)) saveStored(name, null);
  }
}

function startedPlans(campaignId: string): { sequence: number; reinforces: boolean; plan: NewEncounter }[] {
  return (loadStored(`started:${campaignId}`) ?? []) as ReturnType<typeof startedPlans>;
}

/** Removes from a plan anyone who has left the party, or died, since it was made. */
export function limitToParty(plan: NewEncounter, party: Combatant[]): NewEncounter {
  const present = <T>(byHero: Record<string, T> = {}) =>
    Object.fromEntries(Object.entries(byHero).filter(([id]) => party.some((hero) => hero.id === id)));
  return { ...plan, party_at: present(plan.party_at), party_initiative: present(plan.party_initiative) };
}

/** Fetches the square that each creature of a plan would start on. */
export function layoutQuery(campaign_id: string, body: NewEncounter) {
  const params = { path: { campaign_id } };
  return queryOptions({
    queryKey: ["scene", campaign_id, "layout", body],
    queryFn: () =>
      unwrap(api.POST("/api/v1/rpg/campaigns/{campaign_id}/encounters/preview", { params, body })) as Promise<Layout>,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

/** Fixes each of a layout's creatures to its square in the plan, so that moving one does not shuffle the rest. */
export function pinPositions(plan: NewEncounter, creatures: Creature[], heroes: number): NewEncounter {
  const squares = creatures.map(({ at }): Square => at ?? [0, 0]);
  const theirs = squares.splice(heroes);
  return {
    ...plan,
    party_at: Object.fromEntries(creatures.slice(0, heroes).map(({ id, at }): [string, Square] => [id, at ?? [0, 0]])),
    monsters: plan.monsters.map((kind) => ({ ...kind, at: theirs.splice(0, kind.count ?? 1) })),
  };
}

/** Clears a plan's squares, so that the server places everyone. */
export function unpinPositions(plan: NewEncounter): NewEncounter {
  return { ...plan, party_at: {}, monsters: plan.monsters.map((kind) => ({ ...kind, at: [] })) };
}

function storageName(campaignId: string, reinforces: boolean): string {
  return `${reinforces ? "reinforcements" : "encounter"}:${campaignId}`;
}
