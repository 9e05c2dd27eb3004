import { useState } from "react";
import { Link } from "wouter";
import { routes, useCampaignId } from "../../app/routes";
import type { Die, RollCard } from "../../api/types";
import { Passage } from "../../library/lookup/Passage";
import { Dialog } from "../../ui/Dialog";
import { formatModifier, humanise } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import "./Rolls.css";

const HOUSE_RULE = /house rule: (.+)$/;
// Dice notation to hide, since the dice themselves show what was kept, rerolled or raised, and the notes say why.
const BOOKKEEPING = /ro<\d+|min\d+|k[hl]1/g;

/** A turn's rolls, one to a row, in the order they fell. */
export function Rolls({ cards }: { cards: RollCard[] }) {
  if (cards.length === 0) return null;
  return (
    <ol className="rolls" aria-label="Rolls">
      {cards.map((card, index) => (
        <Roll key={index} card={card} />
      ))}
    </ol>
  );
}

/** An outcome of any system in words: `weak_hit` is `Weak hit`, and the oracle's `no_but` is `No, but`. */
export function formatOutcome(outcome: string): string {
  return humanise(outcome.replace(/^(yes|no)_(and|but)$/, "$1, $2"));
}

function Roll({ card }: { card: RollCard }) {
  const { shown } = card;
  const expression = card.rule ? card.expression.replace(BOOKKEEPING, "") : card.expression;
  const campaignId = useCampaignId();
  const modifiers = card.modifiers.filter(({ amount, reason }) => amount !== 0 || !HOUSE_RULE.test(reason));
  const added = modifiers.map(({ amount, reason }) => `${formatModifier(amount)}\u00a0${withoutRule(reason)}`);
  const notes = card.notes.map(withoutRule).filter((note) => note !== "house rule");
  const reasons = [...card.modifiers.map(({ reason }) => reason), ...card.notes];
  const houseRules = new Set(reasons.flatMap((reason) => HOUSE_RULE.exec(reason)?.[1] ?? []));
  // In other game systems a modifier may go to a pool or to the target, so it is not written as part of a sum.
  const isSum = card.kind !== "check" || card.dice[0]?.sides === 20;
  const rolled = isSum ? [[expression, ...added].join(" ")] : [expression, added.join(" ")];
  const hasSymbols = expression.includes("d[");
  return (
    <li className="roll" data-kind={card.kind} data-outcome={card.outcome}>
      <span className="roll-what">
        <span>
          {card.actor && <strong>{card.actor}</strong>} {card.title}
        </span>
        <small>{card.kind === "oracle" ? "The oracle" : [...rolled, ...notes].filter(Boolean).join(" · ")}</small>
      </span>
      <span className="dice" data-counted={/(\d|cs)[<>]/.test(expression)}>
        {!hasSymbols &&
          shown.map((name, index) => (
            <span key={index} className="playing-card">
              {name}
            </span>
          ))}
        {card.dice.map((die, index) => (
          <DieFace key={index} die={die} label={hasSymbols ? shown[index] : undefined} />
        ))}
      </span>
      <span className="roll-result">
        <span>
          <b>{card.total}</b>
          {card.against !== null && <small>{` vs ${targetLabel(card)}${card.against}`}</small>}
        </span>
        {card.outcome && <span className="outcome">{formatOutcome(card.outcome).toLowerCase()}</span>}
      </span>
      <RuleLink card={card} campaignId={campaignId} />
      {[...houseRules].map((name) => (
        <small key={name} className="by-house-rule">
          House rule: {campaignId ? <Link href={routes.houseRules(campaignId)}>{name}</Link> : name}
        </small>
      ))}
    </li>
  );
}

/** Links a roll to its rule. An SRD rule opens in place; another system's leads to the campaign's copy of it. */
function RuleLink({ card: { rule, kind, title }, campaignId }: { card: RollCard; campaignId: string | undefined }) {
  const [isOpen, setOpen] = useState(false);
  const shown = { className: "roll-rule", "aria-label": "The rule for this roll", title: "The rule for this roll" };
  if (!rule) {
    if (kind !== "check" || !campaignId) return null;
    return (
      <Link {...shown} href={routes.houseRules(campaignId)}>
        <Icon name="book" />
      </Link>
    );
  }
  return (
    <>
      <button {...shown} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="book" />
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <Passage snippetId={rule} packOwner={null} />
        </Dialog>
      )}
    </>
  );
}

/** Shortens a house rule in a modifier's reason to "house rule", since its name gets a line of its own. */
function withoutRule(reason: string): string {
  return reason.replace(HOUSE_RULE, "house rule");
}

/** Returns the label of a roll's target number. Only d20 games call it a DC. */
function targetLabel({ kind, dice }: RollCard): string {
  return kind === "attack" ? "AC " : dice[0]?.sides === 20 ? "DC " : "";
}

function DieFace({ die, label }: { die: Die; label: string | undefined }) {
  const number = die.fate
    ? formatModifier(die.value)
    : die.value === die.face
      ? `${die.face}`
      : `${die.face}→${die.value}`;
  const name = label
    ? `${die.tag ?? "die"}: ${label}, worth ${die.value}`
    : [`d${die.fate ? "F" : die.sides}: ${number}`, die.note, die.tag].filter(Boolean).join(", ");
  return (
    <span
      className="die"
      role="img"
      aria-label={name}
      title={name}
      data-sides={label ? undefined : die.sides}
      data-kept={die.kept}
      data-note={die.note}
    >
      {label ?? number}
      {die.note === "exploded" && "!"}
    </span>
  );
}
