import type { Attack } from "./requests";

export type Damage = NonNullable<Attack["damage"]>;

/** The cases in which an attack may deal other damage, and the words for each. */
export const OTHER_DAMAGE = {
  ranged_damage: "at range",
  two_handed_damage: "in two hands",
  half_strength_damage: "at half of its hit points",
} as const;

export type OtherDamage = keyof typeof OTHER_DAMAGE;

const RATINGS = [0, 0.125, 0.25, 0.5, ...Array.from({ length: 30 }, (_, index) => index + 1)];
const XP = [
  10, 25, 50, 100, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000, 15_000,
  18_000, 20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000,
];

/** The experience that a monster is worth. A rating between two of the SRD's counts as the lower. */
export function xpFor(rating: number): number | undefined {
  return XP[RATINGS.findLastIndex((each) => each <= rating)];
}

/** Updates variant damage after an edit to the usual damage. A part whose dice were not edited keeps its own. */
export function syncOtherDamage(other: Damage, before: Damage, after: Damage): Damage {
  const parts = after.map((part, place) => {
    const at = after.length === before.length ? place : before.indexOf(part);
    return { ...part, dice: before[at]?.dice === part.dice ? (other[at]?.dice ?? part.dice) : part.dice };
  });
  return [...parts, ...other.slice(before.length)];
}
