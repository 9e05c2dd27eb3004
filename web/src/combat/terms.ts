import { formatId } from "../characters/format";
import type { Condition, DamageType, PowerChoice } from "./types";

export const CONDITIONS: Condition[] = [
  "blinded",
  "charmed",
  "deafened",
  "exhaustion",
  "frightened",
  "grappled",
  "incapacitated",
  "invisible",
  "paralyzed",
  "petrified",
  "poisoned",
  "prone",
  "restrained",
  "stunned",
  "unconscious",
];

export const DAMAGE_TYPES: DamageType[] = [
  "acid",
  "bludgeoning",
  "cold",
  "fire",
  "force",
  "lightning",
  "necrotic",
  "piercing",
  "poison",
  "psychic",
  "radiant",
  "slashing",
  "thunder",
];

export const SKILLS = [
  "acrobatics",
  "animal-handling",
  "arcana",
  "athletics",
  "deception",
  "history",
  "insight",
  "intimidation",
  "investigation",
  "medicine",
  "nature",
  "perception",
  "performance",
  "persuasion",
  "religion",
  "sleight-of-hand",
  "stealth",
  "survival",
] as const;

export const COSTS: Record<PowerChoice["cost"], string> = {
  action: "Action",
  attack: "One attack",
  bonus_action: "Bonus action",
  reaction: "Reaction",
  legendary: "Legendary action",
  time: "Too long for a fight",
  free: "Free",
};

export function idOptions<const T extends string>(ids: readonly T[]) {
  return ids.map((id) => [id, formatId(id)] as const);
}

export function toggleItem<T>(list: T[], thing: T, isWanted: boolean): T[] {
  const others = list.filter((each) => each !== thing);
  return isWanted ? [...others, thing] : others;
}

/** A challenge rating as a stat block prints it. */
export function formatChallenge(rating: number): string {
  return rating > 0 && rating < 1 ? `1/${Math.round(1 / rating)}` : `${rating}`;
}
