import type { Combatant } from "../api/types";
import type { InPlay, Piece, Prospect } from "./types";

/** Everyone whom the viewer knows of, in a fight in the order of initiative. */
export function everyoneIn({ creatures, fight }: InPlay): Piece[] {
  const all = [...creatures, ...(fight?.glimpsed ?? [])];
  return fight ? fight.order.flatMap((id) => all.filter((each) => each.id === id)) : all;
}

/** Whether the viewer has a creature's numbers. */
export function isKnown(piece: Piece): piece is Combatant {
  return "hp" in piece;
}

/** Whether it can still be aimed at. */
export function isThere({ status, out }: Piece): boolean {
  return status !== "dead" && out !== "fled";
}

/** Its hit points, or how it looks. */
export function healthOf(piece: Piece): string {
  if (piece.out) return piece.out;
  if (piece.status !== "up") return piece.status;
  return isKnown(piece)
    ? `${piece.hp}/${piece.max_hp}${piece.temp_hp > 0 ? ` +${piece.temp_hp}` : ""} hp`
    : piece.health;
}

/** A chance as a whole percentage. */
export function oddsOf({ chance }: Prospect): string {
  return `${Math.round(100 * chance)}%`;
}

/** A chance, and what it is of. */
export function prospectInWords(prospect: Prospect): string {
  const test = prospect.test === "attack" ? "to hit" : "to fail the save";
  return `${oddsOf(prospect)} ${test}${prospect.edge ? `, with ${prospect.edge}` : ""}`;
}
