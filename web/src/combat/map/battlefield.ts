import type { Battlefield } from "../../api/types";
import { isTargetable } from "../creatures";
import type { Creature, Square } from "../types";

/** What a square can hold, by its field in a battlefield. */
export const TERRAIN = {
  walls: "Wall",
  high_obstacles: "High obstacle",
  low_obstacles: "Low obstacle",
  difficult: "Difficult ground",
};
export type Terrain = keyof typeof TERRAIN;
export const TERRAINS = Object.keys(TERRAIN) as Terrain[];
/** What the legend calls an obstacle, which is by the cover that it gives. */
export const COVER: Partial<Record<Terrain, string>> = {
  high_obstacles: "High, ¾ cover",
  low_obstacles: "Low, ½ cover",
};
export type Brush = Terrain | "floor";

export const LIGHTS = { sunlight: "Sunlight", bright: "Bright light", dim: "Dim light", dark: "Darkness" };
export const LONGEST_SIDE = 100;

export const EMPTY_BATTLEFIELD: Battlefield = {
  size: [16, 10],
  light: "bright",
  walls: [],
  difficult: [],
  low_obstacles: [],
  high_obstacles: [],
  has_grid: true,
  image: null,
};

/** Whether a creature's space takes in a square. */
export function covers({ at, span }: Pick<Creature, "at" | "span">, [column, row]: Square): boolean {
  return at !== null && column >= at[0] && column < at[0] + span && row >= at[1] && row < at[1] + span;
}

/** Finds the creature on a square, preferring the living to the dead. */
export function creatureAt(creatures: Creature[], square: Square): Creature | undefined {
  const there = creatures.filter((creature) => covers(creature, square));
  return there.find(isTargetable) ?? there[0];
}

/** Whether a creature could be put with its top-left corner on a square. */
export function fits(
  ground: Battlefield,
  creatures: Creature[],
  { id, span }: Creature,
  [column, row]: Square,
): boolean {
  const [columns, rows] = ground.size ?? [LONGEST_SIDE, LONGEST_SIDE];
  const space = Array.from({ length: span ** 2 }, (_, n): Square => [column + (n % span), row + Math.floor(n / span)]);
  const isTaken = (square: Square) => creatures.some((it) => it.id !== id && isTargetable(it) && covers(it, square));
  const isWalled = ground.walls.some((wall) => covers({ at: [column, row], span }, wall));
  return column + span <= columns && row + span <= rows && !isWalled && !space.some(isTaken);
}

/** Applies a brush stroke to a battlefield. A wall is not painted on an occupied square. */
export function paintTerrain(ground: Battlefield, creatures: Creature[], brush: Brush, stroke: Square[]): Battlefield {
  const isFree = (square: Square) =>
    brush !== "walls" || !creatures.some((it) => isTargetable(it) && covers(it, square));
  const squares = new Map(stroke.filter(isFree).map((square) => [String(square), square]));
  const cleared = filterTerrain(ground, (square) => !squares.has(String(square)));
  return brush === "floor" ? cleared : { ...cleared, [brush]: [...cleared[brush], ...squares.values()] };
}

/** Resizes a battlefield, dropping the terrain that then lies beyond its edges. */
export function resizeBattlefield(ground: Battlefield, columns: number, rows: number): Battlefield {
  const size: Square = [clampSide(columns), clampSide(rows)];
  return { ...filterTerrain(ground, ([column, row]) => column < size[0] && row < size[1]), size };
}

/** Lists the squares after one and up to another, to fill the gap that a fast pointer leaves. */
export function lineBetween([left, top]: Square, [right, bottom]: Square): Square[] {
  const steps = Math.max(Math.abs(right - left), Math.abs(bottom - top));
  const along = (from: number, to: number, step: number) => Math.round(from + ((to - from) * (step + 1)) / steps);
  return Array.from({ length: steps }, (_, step) => [along(left, right, step), along(top, bottom, step)]);
}

function clampSide(length: number): number {
  return Math.max(1, Math.min(LONGEST_SIDE, Math.round(length)));
}

function filterTerrain(ground: Battlefield, isKept: (square: Square) => boolean): Battlefield {
  return { ...ground, ...Object.fromEntries(TERRAINS.map((kind) => [kind, ground[kind].filter(isKept)])) };
}
