import { keepPreviousData, queryOptions, useMutation, useQueryClient, type QueryClient } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { addresses } from "../app/routes";
import { answerTo, api, keyed } from "../api/client";
import type { components } from "../api/schema.gen";
import type { Goods } from "../world/ledger/requests";

type Schemas = components["schemas"];

/** Each generator that has a screen, with what it takes and what it gives. */
interface Tools {
  loot_parcel: [Schemas["ParcelBrief"], Schemas["Parcel"]];
  encounter: [Schemas["EncounterBrief"], Schemas["Encounter"]];
  balance_encounter: [Schemas["BalanceBrief"], Schemas["Balance"]];
  npc: [Schemas["NpcBrief"], Schemas["Npc"]];
  shop: [Schemas["ShopBrief"], Schemas["Shop"]];
}

export type Tool = keyof Tools;
export type Brief<T extends Tool> = Tools[T][0];
export type Output<T extends Tool> = Tools[T][1];
export type Result<T extends Tool = Tool> = {
  [Each in T]: {
    id: string;
    tool: Each;
    input: Brief<Each>;
    output: Output<Each>;
    notices: string[];
    created_at: string;
    /** Whether what it was worked out from has changed since. One that has just been made does not say. */
    stale?: boolean;
  };
}[T];

/** What each tab is given: the result that the address names, if it names one. */
export interface AtBench<T extends Tool> {
  campaignId: string;
  result: Result<T> | undefined;
}

/** The tab that shows each generator's results. */
export const TAB_OF = {
  loot_parcel: "loot",
  encounter: "encounter",
  balance_encounter: "encounter",
  npc: "npc",
  shop: "shop",
} as const;

const BENCH = "/api/v1/rpg/campaigns/{campaign_id}/workbench";
const ONE = `${BENCH}/results/{result_id}` as const;

/** The latest results. */
export function historyQuery(campaign_id: string, limit: number) {
  return queryOptions({
    queryKey: ["results", campaign_id, limit],
    queryFn: () => answerTo(api.GET(`${BENCH}/results`, { params: { path: { campaign_id }, query: { limit } } })),
    placeholderData: keepPreviousData,
  });
}

/** One result. */
export function resultQuery(campaign_id: string, result_id: string) {
  return queryOptions({
    queryKey: ["result", campaign_id, result_id],
    queryFn: async () => (await answerTo(api.GET(ONE, { params: { path: { campaign_id, result_id } } }))) as Result,
  });
}

/** Runs a generator, and opens its result. */
export function useGenerating<T extends Tool>(campaignId: string, tool: T) {
  const cache = useQueryClient();
  const [, go] = useLocation();
  const generating = useMutation({
    mutationFn: (brief: Brief<T>) => generate(campaignId, tool, brief),
    onSuccess: (result) => keep(cache, campaignId, result as Result),
  });
  // Given to `mutate`, it is not called once the page has been left.
  const onSuccess = ({ id }: Result<T>) => go(addresses.workbench(campaignId, TAB_OF[tool], id));
  return { ...generating, run: (brief: Brief<T>) => generating.mutate(brief, { onSuccess }) };
}

/** Keeps edits to a result. */
export function useRevising<T extends Tool>(campaignId: string, resultId: string) {
  const cache = useQueryClient();
  return useMutation({
    mutationFn: (output: Output<T>) => revise(campaignId, resultId, output),
    onSuccess: (result) => keep(cache, campaignId, result),
  });
}

/** Replaces some of a parcel's lines where they stand, and answers with the notices. The rest of it stays. */
export function useRerolling(campaignId: string, { id, input, output }: Result<"loot_parcel">) {
  const cache = useQueryClient();
  return useMutation({
    async mutationFn(going: Goods[]) {
      const kept = output.items.filter((item) => !going.includes(item));
      const lines = kept.length > 0 ? going.length : null;
      const drawn = await generate(campaignId, "loot_parcel", { ...input, seed: null, keep: kept, lines });
      const fresh = drawn.output.items.slice(kept.length);
      // Where the budget is used up there are fewer new lines, and nothing goes without one to replace it.
      const items = output.items.map((item) => (going.includes(item) ? (fresh.shift() ?? item) : item));
      const revised = await revise(campaignId, id, {
        ...drawn.output,
        flavor: output.flavor,
        items: [...items, ...fresh],
      });
      await forget(campaignId, drawn.id);
      keep(cache, campaignId, revised);
      return drawn.notices;
    },
  });
}

/** Takes a result out of the history. */
export function useForgetting(campaignId: string, resultId: string, onForgotten: () => void) {
  const cache = useQueryClient();
  return useMutation({
    mutationFn: () => forget(campaignId, resultId),
    onSuccess: onForgotten,
    onSettled: () => cache.invalidateQueries({ queryKey: ["results", campaignId] }),
  });
}

/** Puts an NPC or a shop into the story. */
export function useCanon(campaign_id: string, result_id: string) {
  return useMutation({
    mutationFn: () => answerTo(api.POST(`${ONE}/canon`, { params: keyed({ campaign_id, result_id }) })),
  });
}

async function generate<T extends Tool>(campaign_id: string, tool: T, brief: Brief<T>) {
  // The client cannot tell that a tool and its brief vary together, so `Tools` vouches for both.
  const path = `${BENCH}/${tool as "npc"}/generate` as const;
  return (await answerTo(api.POST(path, { params: keyed({ campaign_id }), body: brief }))) as Result<T>;
}

async function revise(campaign_id: string, result_id: string, output: Output<Tool>) {
  return (await answerTo(api.PATCH(ONE, { params: keyed({ campaign_id, result_id }), body: { output } }))) as Result;
}

function forget(campaign_id: string, result_id: string) {
  return answerTo(api.DELETE(ONE, { params: keyed({ campaign_id, result_id }) }));
}

function keep(cache: QueryClient, campaignId: string, result: Result): void {
  cache.setQueryData(resultQuery(campaignId, result.id).queryKey, result);
  void cache.invalidateQueries({ queryKey: ["results", campaignId] });
}
