import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Combatant, Fight, OfferedAction } from "../../api/types";
import { ErrorMessage } from "../../ui/messages";
import { digit, KeyButton } from "../hotkeys";
import { buildActionBar, needsAForm, type MenuEntry } from "./moveMenu";
import { choicesQuery } from "../requests";
import type { Targeting } from "./useTargeting";

const SLOTS = /-level slots$/;
const ACTION_KEYS: Partial<Record<string, string>> = { "use:dash": "D", "use:dodge": "O", "use:disengage": "G" };
const OFFER_KEYS: Partial<Record<string, string>> = { stand: "S", tactics: "T", "end-turn": "E", continue: "E" };

interface Props {
  campaignId: string;
  fight: Fight;
  actor: Combatant;
  offers: OfferedAction[];
  targeting: Targeting;
  canSend: boolean;
  isSettled: boolean;
  onTake: (offer: OfferedAction) => void;
  /** Opens the list of all moves, or the form of one of them. */
  onOpen: (entry?: MenuEntry) => void;
  onMap: (() => void) | undefined;
}

/** A turn's moves. The top row needs targets, and the bottom row suggests moves that are made with one press. */
export function ActionBar({ campaignId, fight, actor, offers, targeting, canSend, isSettled, ...on }: Props) {
  const choices = useQuery(choicesQuery(campaignId, actor.id));
  const [refusal, setRefusal] = useState<string>();
  const entries = choices.data ? buildActionBar(choices.data, fight) : [];
  const isSpent = !fight.has_action && !fight.has_attack;

  function press(entry: MenuEntry) {
    setRefusal(entry.refusal ?? undefined);
    if (entry.refusal) return;
    if (needsAForm(entry, fight)) on.onOpen(entry);
    else targeting.begin(entry);
  }

  return (
    <>
      <ActionEconomy fight={fight} actor={actor} />
      {actor.is_on_paper && (
        <small>Attacks and spells are rolled from the paper sheet, and the game master enters what they do.</small>
      )}
      {choices.error && !choices.data && <ErrorMessage message={choices.error.message} />}
      <div className="moves" role="group" aria-label="Moves">
        {entries.map((entry, place) => (
          <KeyButton
            key={entry.key}
            hotkey={ACTION_KEYS[entry.key] ?? digit(place)}
            title={entry.refusal ?? entry.facts}
            data-refused={entry.refusal !== null}
            data-cost={entry.power?.cost}
            isEnabled={canSend && isSettled}
            onPress={() => press(entry)}
          >
            {entry.name}
          </KeyButton>
        ))}
        <KeyButton hotkey="A" className="quiet all" aria-haspopup="dialog" onPress={() => on.onOpen()}>
          All moves
        </KeyButton>
        {on.onMap && (
          <KeyButton hotkey="M" className="quiet by-key" onPress={on.onMap}>
            Walk
          </KeyButton>
        )}
      </div>
      <p role="status">
        {targeting.verdict || refusal}{" "}
        {targeting.isPoised && <span className="by-touch">Tap it again to go there.</span>}
      </p>
      <SuggestedMoves offers={offers} isSpent={isSpent} canSend={canSend} onTake={on.onTake} />
    </>
  );
}

interface LikeliestProps extends Pick<Props, "offers" | "canSend" | "onTake"> {
  isSpent: boolean;
}

/** Shows the best attacks, or else a move towards the nearest foe, and the button that ends the turn. */
export function SuggestedMoves({ offers, isSpent, canSend, onTake }: LikeliestProps) {
  const attacks = offers.filter(({ kind }) => kind === "attack").slice(0, 2);
  const approach = offers.filter(({ id }) => id.startsWith("approach:") && !isSpent).slice(0, 1);
  const best = attacks.length > 0 ? attacks : approach;
  const keyed = [
    ...best.map((offer, place) => [offer, "QW"[place]] as const),
    ...Object.entries(OFFER_KEYS).flatMap(([id, key]) =>
      offers.filter((it) => it.id === id).map((it) => [it, key] as const),
    ),
  ];
  return (
    <div className="moves bar-foot" role="group" aria-label="Actions">
      {keyed.map(([offer, key]) => (
        <KeyButton
          key={key}
          hotkey={key}
          className={key === "E" && isSpent ? "primary" : undefined}
          data-kind={offer.kind}
          isEnabled={canSend}
          onPress={() => onTake(offer)}
        >
          <span>
            {offer.label} {offer.detail && <small>{offer.detail}</small>}
          </span>
        </KeyButton>
      ))}
    </div>
  );
}

function ActionEconomy({ fight, actor }: { fight: Fight; actor: Combatant }) {
  const parts = {
    [fight.has_attack && !fight.has_action ? "Another attack" : "Action"]: fight.has_action || fight.has_attack,
    "Bonus action": fight.has_bonus_action,
    Reaction: fight.can_react.includes(actor.id),
    ...(fight.battlefield.has_grid && { [`${fight.feet_left} feet`]: fight.feet_left > 0 }),
  };
  const slots = actor.pools.filter(({ name }) => SLOTS.test(name));
  return (
    <p className="turn-left" role="group" aria-label="Left this turn">
      <strong>{actor.name}’s turn</strong>
      {Object.entries(parts).map(([name, isLeft]) => (
        <span key={name} data-left={isLeft}>
          <i role="img" aria-label={isLeft ? "Left:" : "Spent:"} /> {name}
        </span>
      ))}
      {slots.length > 0 && (
        <small>
          Slots {slots.map(({ name, left, size }) => `${name.replace(SLOTS, "")}\u00a0${left}/${size}`).join(", ")}
        </small>
      )}
    </p>
  );
}
