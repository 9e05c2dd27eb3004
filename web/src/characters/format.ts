import { humanise } from "../ui/format";
import type { Ability } from "./types";

export const MAX_LEVEL = 20;

export const ABILITY_NAMES: Record<Ability, string> = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};

export const ABILITIES = Object.keys(ABILITY_NAMES) as Ability[];

/** An id as words: `sleight-of-hand` is `Sleight of hand`, and `dex` is `Dexterity`. */
export function formatId(id: string): string {
  return id in ABILITY_NAMES ? ABILITY_NAMES[id as Ability] : humanise(id);
}

export function formatIds(ids: string[]): string {
  return ids.map(formatId).join(", ");
}

/** Copper as `12 gp 5 cp`. */
export function formatCoins(copper: number): string {
  const counts = { gp: Math.floor(copper / 100), sp: Math.floor(copper / 10) % 10, cp: copper % 10 };
  const held = Object.entries(counts).filter(([, count]) => count > 0);
  return held.map(([coin, count]) => `${count.toLocaleString()}\u00a0${coin}`).join(" ") || "0\u00a0cp";
}

export function goldToCopper(gold: string): number {
  return Math.round(Number(gold) * 100);
}

/** `Cantrip`, or `3rd level`. */
export function formatSpellLevel(level: number): string {
  return level === 0 ? "Cantrip" : `${level}${["st", "nd", "rd"][level - 1] ?? "th"} level`;
}

export function inclusiveRange(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}
