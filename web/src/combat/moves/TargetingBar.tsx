import { useScope } from "../../api/useScope";
import { spellLevel } from "../../characters/format";
import { Trouble, Waiting } from "../../ui/messages";
import { Segments } from "../../ui/forms/SegmentedControl";
import { digit, KeyButton } from "../hotkeys";
import { healthOf, prospectInWords } from "../creatures";
import type { Piece } from "../types";
import type { Aim, Aiming } from "./useTargeting";

const EDGES = { neither: "As it stands", advantage: "Advantage", disadvantage: "Disadvantage" };

interface Props {
  aiming: Aiming;
  aim: Aim;
  actor: Piece;
  pieces: Piece[];
  canSend: boolean;
  onMore: () => void;
}

/** In place of the moves while one is aimed: its slot, and its targets with the chance against each. */
export function AimBar({ aiming, aim, actor, pieces, canSend, onMore }: Props) {
  const { at, most, change, make } = aiming;
  const { name, facts, attack, power } = aim.entry;
  const mayRule = useScope("rpg.sessions.manage") && attack !== undefined;
  const slots = power?.slots ?? [];
  const hint = {
    creatures: most > 1 ? `Pick up to ${most}. ${aim.targets.length} so far.` : "Pick a target.",
    square: "Pick a square on the map.",
    itself: "",
    nothing: "",
  };

  return (
    <div className="aim-bar" role="group" aria-label={`Aiming ${name}`}>
      <div className="row">
        <strong>{name}</strong>
        <small>{facts}</small>
        {slots.length > 1 && (
          <Segments
            label="Slot"
            words={Object.fromEntries(slots.map((slot) => [slot, spellLevel(slot)]))}
            chosen={String(aim.slot)}
            onChange={(slot) => change({ ...aim, slot: Number(slot), targets: [] })}
          />
        )}
        {mayRule && (
          <Segments
            label="Your ruling"
            words={EDGES}
            chosen={aim.edge ?? "neither"}
            onChange={(edge) => change({ ...aim, edge: edge === "neither" ? undefined : edge })}
          />
        )}
      </div>
      <p role="status">
        {aiming.verdict ?? hint[at ?? "nothing"]}{" "}
        {aiming.isPoised && <span className="by-touch">Tap it again to let fly.</span>}
      </p>
      {at === "creatures" && <Marks aiming={aiming} aim={aim} actor={actor} pieces={pieces} canSend={canSend} />}
      <div className="row bar-foot">
        {(at === "itself" || aim.targets.length > 0) && (
          <KeyButton
            hotkey="Y"
            className="primary"
            autoFocus={at === "itself"}
            isEnabled={canSend}
            onPress={() => make(aim)}
          >
            {power?.do === "cast" ? "Cast" : "Use"} it
          </KeyButton>
        )}
        <KeyButton hotkey="A" aria-haspopup="dialog" onPress={onMore}>
          Options
        </KeyButton>
        <KeyButton hotkey="Escape" onPress={() => change(undefined)}>
          Cancel
        </KeyButton>
      </div>
    </div>
  );
}

function Marks({ aiming: { marked, choose }, aim, actor, pieces, canSend }: Omit<Props, "onMore">) {
  if (!marked.data) return marked.error ? <Trouble message={marked.error.message} /> : <Waiting>Taking aim</Waiting>;
  const all = pieces.flatMap((piece) =>
    marked.data.marks.filter((it) => it.target === piece.id).map((mark) => ({ piece, ...mark })),
  );
  const isFoe = ({ piece }: { piece: Piece }) => piece.side !== actor.side;
  // A friend can still be struck, by a press on their token, but gets no key that a slip could hit.
  const open = all.filter((mark) => !mark.refusal && (aim.entry.power !== undefined || isFoe(mark)));
  const isHarmful = open.some(({ prospect }) => prospect) || aim.entry.power?.repeats_targets;
  open.sort((a, b) => (isHarmful ? 1 : -1) * (Number(isFoe(b)) - Number(isFoe(a))));

  if (open.length === 0) return <p className="soft">{all.find(isFoe)?.refusal ?? "Nobody can be its target now."}</p>;
  return (
    <div className="moves" role="group" aria-label="Targets">
      {open.map(({ piece, prospect, approach }, place) => {
        const times = aim.targets.filter((id) => id === piece.id).length;
        const facts = [prospect ? prospectInWords(prospect) : healthOf(piece), approach && "after closing in"];
        return (
          <KeyButton
            key={piece.id}
            hotkey={digit(place)}
            autoFocus={place === 0}
            isEnabled={canSend}
            onPress={() => choose(piece)}
          >
            <span>
              {piece.name} {times > 0 && <b>×{times}</b>} <small>{facts.filter(Boolean).join(", ")}</small>
            </span>
          </KeyButton>
        );
      })}
    </div>
  );
}
