import type { Band, Mechanic } from "./types";

export const TYPES: Record<Mechanic["type"], string> = {
  d20: "A d20",
  dice_pool: "A pool of dice",
  percentile: "Percentile dice",
  card: "Cards",
  narrative: "Narrative",
};

export const SUCCESS_TYPES: Record<Mechanic["success_type"], string> = {
  meet_or_beat: "Meet or beat a target",
  roll_under: "Roll a target or under",
  count_successes: "Count successes",
  highest_wins: "Take the highest die",
};

/** A name as the server compares it: `Sleight of Hand` is `sleight_of_hand`. */
export function keyOf(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("_");
}

/** Whether some words are an attribute's, a skill's or a resource's name or abbreviation. */
export function isCalled({ name, abbreviation }: { name?: string; abbreviation?: string | null }, words: string) {
  return [name, abbreviation].some((each) => each && keyOf(each) === keyOf(words));
}

/** The numbers that give an outcome: `7 to 9`, or `10 or more`. */
export function formatBand({ min = null, max = null }: Band): string {
  if (min === null) return max === null ? "anything else" : `${max} or less`;
  return max === null ? `${min} or more` : min === max ? `${min}` : `${min} to ${max}`;
}

/** Says whether outcomes go by the margin or the total, with the server's default if the mechanic does not say. */
export function measureOf({ outcomes, outcomes_by, success_type, success_threshold = null }: Mechanic) {
  if (outcomes_by || !outcomes) return outcomes_by ?? "margin";
  const [, second] = outcomes.map(({ min, max }) => min ?? max ?? -Infinity).sort((a, b) => a - b);
  const steps = outcomes.flatMap(({ max = null }) => (max === null ? [] : [max + 1]));
  const hasTarget = success_threshold !== null && success_type !== "count_successes";
  return Math.min(second ?? 0, ...steps) <= (hasTarget ? 1 : 0) ? "margin" : "total";
}
