import type { Combatant } from "../api/types";
import type { TableState, Creature, HitChance } from "./types";

/** Everyone whom the viewer knows of, in a fight in the order of initiative. */
export function everyoneIn({ creatures, fight }: TableState): Creature[] {
  const all = [...creatures, ...(fight?.glimpsed ?? [])];
  return fight ? fight.order.flatMap((id) => all.filter((each) => each.id === id)) : all;
}

/** Whether the viewer has a creature's numbers. */
export function hasStats(creature: Creature): creature is Combatant {
  return "hp" in creature;
}

/** Whether it can still be aimed at. */
export function isTargetable({ status, out }: Creature): boolean {
  return status !== "dead" && out !== "fled";
}

/** Its hit points, or how it looks. */
export function formatHealth(creature: Creature): string {
  if (creature.out) return creature.out;
  if (creature.status !== "up") return creature.status;
  return hasStats(creature)
    ? `${creature.hp}/${creature.max_hp}${creature.temp_hp > 0 ? ` +${creature.temp_hp}` : ""} hp`
    : creature.health;
}

/** A chance as a whole percentage. */
export function formatHitChance({ chance }: HitChance): string {
  return `${Math.round(100 * chance)}%`;
}

/** A chance, and what it is of. */
export function describeHitChance(prospect: HitChance): string {
  const test = prospect.test === "attack" ? "to hit" : "to fail the save";
  return `${formatHitChance(prospect)} ${test}${prospect.edge ? `, with ${prospect.edge}` : ""}`;
}
