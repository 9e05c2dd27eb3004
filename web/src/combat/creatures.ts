import type { Combatant } from "../api/types";
import type { Creature, HitChance, TableState } from "./types";

/** Lists every creature that the viewer knows of, in initiative order during a fight. */
export function everyoneIn({ creatures, fight }: TableState): Creature[] {
  const all = [...creatures, ...(fight?.glimpsed ?? [])];
  return fight ? fight.order.flatMap((id) => all.filter((each) => each.id === id)) : all;
}

/** Whether the viewer has a creature's numbers, as they do not for a veiled foe. */
export function hasStats(creature: Creature): creature is Combatant {
  return "hp" in creature;
}

export function isTargetable({ status, out }: Creature): boolean {
  return status !== "dead" && out !== "fled";
}

/** Describes a creature's hit points, or how hurt it looks if it is veiled. */
export function formatHealth(creature: Creature): string {
  if (creature.out) return creature.out;
  if (creature.status !== "up") return creature.status;
  return hasStats(creature)
    ? `${creature.hp}/${creature.max_hp}${creature.temp_hp > 0 ? ` +${creature.temp_hp}` : ""} hp`
    : creature.health;
}

export function formatHitChance({ chance }: HitChance): string {
  return `${Math.round(100 * chance)}%`;
}

export function describeHitChance(prospect: HitChance): string {
  const test = prospect.test === "attack" ? "to hit" : "to fail the save";
  return `${formatHitChance(prospect)} ${test}${prospect.edge ? `, with ${prospect.edge}` : ""}`;
}
