import { useScope } from "../../api/useScope";
import { formatSpellLevel } from "../../characters/format";
import { ErrorMessage, LoadingMessage } from "../../ui/messages";
import { SegmentedControl } from "../../ui/forms/SegmentedControl";
import { digit, KeyButton } from "../hotkeys";
import { describeHitChance, formatHealth } from "../creatures";
import type { Creature } from "../types";
import type { PendingMove, Targeting } from "./useTargeting";

const ROLL_MODES = { neither: "As it stands", advantage: "Advantage", disadvantage: "Disadvantage" };

interface Props {
  targeting: Targeting;
  aim: PendingMove;
  actor: Creature;
  creatures: Creature[];
  canSend: boolean;
  onMore: () => void;
}

/** Replaces the action bar while a move is targeted. It shows the spell slot, and each target with its hit chance. */
export function TargetingBar({ targeting, aim, actor, creatures, canSend, onMore }: Props) {
  const { at, most, change, make } = targeting;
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
          <SegmentedControl
            label="Slot"
            words={Object.fromEntries(slots.map((slot) => [slot, formatSpellLevel(slot)]))}
            chosen={String(aim.slot)}
            onChange={(slot) => change({ ...aim, slot: Number(slot), targets: [] })}
          />
        )}
        {mayRule && (
          <SegmentedControl
            label="Your ruling"
            words={ROLL_MODES}
            chosen={aim.edge ?? "neither"}
            onChange={(edge) => change({ ...aim, edge: edge === "neither" ? undefined : edge })}
          />
        )}
      </div>
      <p role="status">
        {targeting.verdict ?? hint[at ?? "nothing"]}{" "}
        {targeting.isPoised && <span className="by-touch">Tap it again to let fly.</span>}
      </p>
      {at === "creatures" && (
        <TargetButtons targeting={targeting} aim={aim} actor={actor} creatures={creatures} canSend={canSend} />
      )}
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

function TargetButtons({ targeting: { marked, choose }, aim, actor, creatures, canSend }: Omit<Props, "onMore">) {
  if (!marked.data)
    return marked.error ? <ErrorMessage message={marked.error.message} /> : <LoadingMessage>Taking aim</LoadingMessage>;
  const all = creatures.flatMap((creature) =>
    marked.data.marks.filter((it) => it.target === creature.id).map((mark) => ({ creature, ...mark })),
  );
  const isFoe = ({ creature }: { creature: Creature }) => creature.side !== actor.side;
  // An ally can still be attacked by pressing their token, but gets no hotkey, which could be hit by mistake.
  const open = all.filter((mark) => !mark.refusal && (aim.entry.power !== undefined || isFoe(mark)));
  const isHarmful = open.some(({ prospect }) => prospect) || aim.entry.power?.repeats_targets;
  open.sort((a, b) => (isHarmful ? 1 : -1) * (Number(isFoe(b)) - Number(isFoe(a))));

  if (open.length === 0) return <p className="soft">{all.find(isFoe)?.refusal ?? "Nobody can be its target now."}</p>;
  return (
    <div className="moves" role="group" aria-label="Targets">
      {open.map(({ creature, prospect, approach }, place) => {
        const times = aim.targets.filter((id) => id === creature.id).length;
        const facts = [prospect ? describeHitChance(prospect) : formatHealth(creature), approach && "after closing in"];
        return (
          <KeyButton
            key={creature.id}
            hotkey={digit(place)}
            autoFocus={place === 0}
            isEnabled={canSend}
            onPress={() => choose(creature)}
          >
            <span>
              {creature.name} {times > 0 && <b>×{times}</b>} <small>{facts.filter(Boolean).join(", ")}</small>
            </span>
          </KeyButton>
        );
      })}
    </div>
  );
}
