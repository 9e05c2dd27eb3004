import { ABILITIES, formatId } from "../../characters/format";
import { formatChallenge } from "../terms";
import { formatModifier } from "../../ui/format";
import { Markdown } from "../../ui/Markdown";
import { optionsOf } from "../../ui/forms/fields";
import { OTHER_DAMAGE, type Damage } from "./statBlockMath";
import { DEFAULT_SPEEDS, type Attack, type StatBlock } from "./requests";

const AVERAGE_SCORE = 10;

/** A stat block as a book prints it. The numbers are the ones that the engine uses, whatever its prose says. */
export function StatBlockView({ block }: { block: StatBlock }) {
  const { attacks = {}, features = {}, multiattack = [] } = block;
  const feet = (amount: number) => `${amount} feet`;
  const facts = {
    "Armour class": `${block.armor_class}`,
    "Hit points": `${block.hit_points}`,
    Speed: amounts(block.speeds ?? DEFAULT_SPEEDS, feet),
    "Saving throws": amounts(block.saves, formatModifier),
    Skills: amounts(block.skills, formatModifier),
    Vulnerabilities: defenses(block.vulnerabilities),
    Resistances: defenses(block.resistances),
    Immunities: defenses(block.immunities),
    "Condition immunities": block.condition_immunities?.join(", "),
    Senses: amounts(block.senses, feet),
    Challenge: `${formatChallenge(block.challenge_rating ?? 0)} (${(block.xp ?? 0).toLocaleString()} XP)`,
    "Legendary actions": block.legendary_actions,
  };
  const routines = multiattack.map((routine) =>
    routine.map((id) => (attacks[id] ?? features[id])?.name ?? formatId(id)).join(", "),
  );

  return (
    <article className="card stat-block" aria-label="Stat block">
      <em>
        {formatId(block.size ?? "medium")} {block.type ?? "monstrosity"}
      </em>
      <dl className="stat-scores">
        {ABILITIES.map((ability) => {
          const score = block.scores?.[ability] ?? AVERAGE_SCORE;
          return (
            <div key={ability}>
              <dt>{ability.toUpperCase()}</dt>
              <dd>
                {score} ({formatModifier(Math.floor((score - AVERAGE_SCORE) / 2))})
              </dd>
            </div>
          );
        })}
      </dl>
      <dl className="stat-facts">
        {Object.entries(facts)
          .filter(([, words]) => words)
          .map(([name, words]) => (
            <div key={name}>
              <dt>{name}</dt> <dd>{words}</dd>
            </div>
          ))}
      </dl>
      {Object.keys(attacks).length > 0 && <h2>Attacks</h2>}
      {routines.length > 0 && (
        <p>
          <strong>Multiattack.</strong> {routines.join("; or ")}.
        </p>
      )}
      {Object.entries(attacks).map(([id, attack]) => (
        <div key={id}>
          <p>
            <strong>{attack.name}.</strong> {attackLine(attack)}.
          </p>
          {attack.hit?.length ? <small>{riderOf(attack)}</small> : null}
        </div>
      ))}
      {Object.keys(features).length > 0 && <h2>Traits and other actions</h2>}
      {Object.entries(features).map(([id, { name, text, partial, uses }]) => (
        <div key={id}>
          <strong>{name ?? formatId(id)}</strong>{" "}
          {typeof uses?.recharge === "number" && <span className="tag">recharges on {uses.recharge} or more</span>}
          <Markdown text={text ?? ""} />
          {partial && <p className="notice">Left to the game master: {partial}</p>}
        </div>
      ))}
    </article>
  );
}

function amounts(byName: Record<string, number> = {}, shown: (amount: number) => string): string {
  return Object.entries(byName)
    .map(([name, amount]) => `${formatId(name)} ${shown(amount)}`)
    .join(", ");
}

function defenses(listed: StatBlock["resistances"] = []): string {
  return listed
    .map((each) => (typeof each === "string" ? { type: each, bypassed_by: [] } : each))
    .map(({ type, bypassed_by = [] }) =>
      bypassed_by.length > 0 ? `${type} (unless ${bypassed_by.join(" or ")})` : type,
    )
    .join(", ");
}

/** Describes what a hit does besides damage. The book's sentence opens with numbers that an edit may have changed. */
function riderOf({ text }: Attack): string {
  if (!text) return "A hit does more besides.";
  const damage = String.raw`\d+(?: \([^)]*\))? \w+ damage`;
  const opening = new RegExp(
    `^(?:Melee|Ranged).*? Attack: .*?Hit: (?:${damage}(?:,? plus ${damage})?[.,]? (?:and )?)?`,
  );
  return text.replace(opening, "On a hit: ");
}

function attackLine(attack: Attack): string {
  const { bonus, reach, range, damage = [] } = attack;
  const dealt = (parts: Damage) => parts.map(({ dice, type }) => `${dice} ${type}`).join(" plus ");
  const parts = [
    `${formatModifier(bonus)} to hit`,
    typeof reach === "number" && `reach ${reach} feet`,
    range && `range ${range.normal}/${range.long} feet`,
    dealt(damage),
    ...optionsOf(OTHER_DAMAGE).map(([field, when]) => attack[field]?.length && `or ${dealt(attack[field])} ${when}`),
  ];
  return parts.filter(Boolean).join(", ");
}
