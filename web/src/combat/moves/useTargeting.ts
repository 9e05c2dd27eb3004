import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Fight, Move } from "../../api/types";
import { useDebounced } from "../../ui/hooks/useDebounced";
import type { MapMode } from "../map/BattleGrid";
import { creatureAt } from "../map/battlefield";
import type { MenuEntry } from "./moveMenu";
import { everyoneIn, formatHitChance } from "../creatures";
import { previewQuery, targetPreviewsQuery } from "../requests";
import type { Creature, Send, Square, TableState } from "../types";
import { describePreview } from "./usePreview";

// Short enough to follow a pointer, and long enough that sweeping one across the map asks the server nothing.
const POINTER_REST_MS = 90;

/** A move that has been chosen and not yet targeted. */
export interface PendingMove {
  entry: MenuEntry;
  slot?: number;
  edge?: "advantage" | "disadvantage";
  targets: string[];
  /** The turn that it was chosen in, after which it is forgotten. */
  turn: string;
}

interface Options {
  campaignId: string;
  scene: TableState;
  fight: Fight;
  /** The creature whose turn this browser is playing, if any. */
  actor: Creature | undefined;
  canSend: boolean;
  /** Whether the server's answers are about this scene, which they are not while a turn is still being narrated. */
  isSettled: boolean;
  onSend: Send;
  onSelect: (creature: Creature) => void;
}

export type Targeting = ReturnType<typeof useTargeting>;

/** Decides what a press on the map or a creature does: walk, inspect, or target the chosen move. */
export function useTargeting({ campaignId, scene, fight, actor, canSend, isSettled, onSend, onSelect }: Options) {
  const [chosen, setChosen] = useState<PendingMove>();
  const [pointedAt, setPointedAt] = useState<Square>();
  const [refused, setRefused] = useState<string>();
  const pointed = useDebounced(pointedAt, POINTER_REST_MS);
  const creatures = everyoneIn(scene);
  const turn = `${fight.round} ${fight.turn}`;
  const aim = actor && chosen?.turn === turn ? chosen : undefined;
  const at = aim ? targetKindOf(aim.entry) : undefined;
  const reachable = actor && !aim ? fight.reachable : [];
  const canReach = (square?: Square) => reachable.some((each) => String(each) === String(square));

  const move = actor && aim && moveOf(actor.id, aim, at === "square" ? pointed : undefined);
  const walk: Move | undefined =
    actor && pointed && canReach(pointed) ? { do: "move", actor: actor.id, to: pointed } : undefined;
  const tried = at === "creatures" || (at === "square" && !pointed) ? undefined : (move ?? walk);
  const previewed = useQuery(previewQuery(campaignId, isSettled ? tried : undefined));
  const preview = tried && isSettled ? previewed.data : undefined;
  const marked = useQuery(
    targetPreviewsQuery(
      campaignId,
      actor && aim && at === "creatures" ? moveOf(actor.id, { ...aim, targets: [] }) : undefined,
    ),
  );
  const most = aim?.entry.power?.most_targets[aim.slot ?? 0] ?? 1;

  function change(next: PendingMove | undefined) {
    setChosen(next);
    setRefused(undefined);
  }

  function make(final: PendingMove, square?: Square) {
    if (!actor || !canSend) return;
    const approach = marked.data?.marks.find(({ target }) => target === final.targets[0])?.approach;
    const named = creatures.filter(({ id }) => final.targets.includes(id)).map(({ name }) => name);
    const label = [final.entry.name, named.join(", ")].filter(Boolean).join(" at ");
    // Leftover darts are shared among the chosen targets again, so that none is wasted.
    const shared = Array.from({ length: most }, () => final.targets)
      .flat()
      .slice(0, most);
    const whole = final.entry.power?.repeats_targets ? { ...final, targets: shared } : final;
    onSend(approach && final.entry.attack ? { action: approach } : { move: moveOf(actor.id, whole, square) }, label);
    change(undefined);
  }

  function target({ id }: Creature) {
    const mark = marked.data?.marks.find((each) => each.target === id);
    if (!aim || !mark) return;
    const isUnpicked = aim.targets.includes(id) && !aim.entry.power?.repeats_targets;
    const targets = isUnpicked ? aim.targets.filter((each) => each !== id) : [...aim.targets, id].slice(0, most);
    if (mark.refusal) setRefused(mark.refusal);
    else if (targets.length === most) make({ ...aim, targets });
    else change({ ...aim, targets });
  }

  function pick(square: Square) {
    const creature = creatureAt(creatures, square);
    const isRefused = String(square) === String(pointed) && !previewed.isPlaceholderData && preview?.refusal;
    if (aim && at === "square") {
      if (!isRefused) make(aim, square);
    } else if (actor && canReach(square)) {
      if (canSend) onSend({ move: { do: "move", actor: actor.id, to: square } }, `Move to ${String(square)}`);
    } else if (creature) (aim ? target : onSelect)(creature);
  }

  const marks = at === "creatures" ? marked.data?.marks.filter(({ refusal }) => !refusal) : undefined;
  const caught = preview?.targets.map((id) => ({
    target: id,
    prospect: preview.prospects.find((it) => it.target === id),
  }));
  const map: MapMode = {
    ...(aim
      ? { verb: at === "square" ? "Aim at" : undefined, area: preview?.squares }
      : { verb: "Move to", reachable, path: preview?.squares }),
    badges: Object.fromEntries(
      (marks ?? caught ?? []).map(({ target, prospect }) => [target, prospect ? formatHitChance(prospect) : ""]),
    ),
    onPick: pick,
    onPoint: setPointedAt,
    isHarmless: (square) => at !== "square" && !canReach(square),
  };

  return {
    aim,
    at,
    most,
    marked,
    map,
    /** The preview of the move at the square that is pointed at, or of the last press. */
    verdict: refused ?? (preview && tried ? describePreview(preview, tried, creatures) : undefined),
    /** Whether a second tap on the square that is pointed at would make a move. */
    isPoised: pointed !== undefined && preview?.refusal === null && (at === "square" || walk !== undefined),
    change,
    make,
    /** Makes a move that needs no target, or starts targeting one that does. */
    begin(entry: MenuEntry) {
      const begun = { entry, slot: entry.power?.slots[0], targets: [], turn };
      if (targetKindOf(entry) === "nothing") make(begun);
      else change(begun);
    },
    /** Handles a press on a creature, wherever it is shown. */
    choose: (creature: Creature) =>
      at === "creatures" ? target(creature) : at === "square" && creature.at ? pick(creature.at) : onSelect(creature),
  };
}

/** Says what a move targets. A move on oneself is previewed first, if it costs a slot or may catch others. */
function targetKindOf({ power }: MenuEntry): "creatures" | "square" | "itself" | "nothing" {
  if (!power) return "creatures";
  if (power.aim !== "self") return power.aim;
  return power.area || power.do === "cast" ? "itself" : "nothing";
}

function moveOf(actor: string, { entry: { attack, power }, slot, edge, targets }: PendingMove, at?: Square): Move {
  if (power?.do === "cast") return { do: "cast", actor, spell: power.id, slot, targets, at };
  if (power) return { do: "use", actor, feature: power.id, slot, targets, at };
  if (!attack) return { do: "multiattack", actor, targets };
  const off_hand = attack.targets.length === 0 && attack.off_hand_targets.length > 0;
  return { do: "attack", actor, attack: attack.id, target: targets[0] ?? actor, off_hand, edge };
}
