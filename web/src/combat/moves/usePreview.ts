import { useQuery } from "@tanstack/react-query";
import type { Move } from "../../api/types";
import { describeHitChance, everyoneIn, formatHitChance } from "../creatures";
import { previewQuery, type Preview } from "../requests";
import type { Creature, MoveProps } from "../types";

/** Previews a move before it is made: the squares that it covers, and whom it reaches or why it is illegal. */
export function usePreview({ campaignId, scene }: MoveProps, move: Move) {
  const { data, error, isPlaceholderData } = useQuery(previewQuery(campaignId, move));
  const words = error?.message ?? (data ? describePreview(data, move, everyoneIn(scene)) : "");
  // While a newer preview is on its way the move may be sent, because the referee checks it again.
  return { squares: data?.squares ?? [], verdict: { isReady: isPlaceholderData || !(error ?? data?.refusal), words } };
}

export function describePreview(
  { refusal, squares, targets, prospects, provokes }: Preview,
  move: Move,
  creatures: Creature[],
): string {
  if (refusal) return refusal;
  if (move.do === "move") {
    const foes = creatures.filter(({ id }) => provokes.includes(id)).map(({ name }) => name);
    return foes.length > 0 ? `That way leaves the reach of ${foes.join(" and ")}, who may strike.` : "";
  }
  const names = creatures.flatMap(({ id, name, side }) => {
    const times = targets.filter((target) => target === id).length;
    const isCaughtFriend = squares.length > 0 && side === "party";
    return times === 0 ? [] : [`${name}${times > 1 ? ` ×${times}` : ""}${isCaughtFriend ? " (in the party)" : ""}`];
  });
  const reached =
    names.length > 0 ? `Affects ${names.join(", ")}.` : squares.length > 0 ? "Nobody is in the area." : "";
  const [worst, ...better] = prospects.toSorted((a, b) => a.chance - b.chance);
  const best = better.at(-1);
  if (!worst) return reached;
  const chances =
    best && best.chance > worst.chance
      ? `${formatHitChance(worst)} to ${describeHitChance({ ...best, edge: null })}`
      : describeHitChance(worst);
  return `${reached} ${chances}.`.trim();
}
