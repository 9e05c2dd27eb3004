import { formatOutcome } from "../play/story/Rolls";
import { formatModifier } from "../ui/format";
import { draftOf } from "./editor/draft";
import { formatBand, measureOf, SUCCESS_TYPES, TYPES } from "./terms";
import type { GameSystem } from "./types";

/** A label followed by its values. */
type Fact = [string, ...(string | number | false | null | undefined)[]];

export function SystemSummary({ system }: { system: GameSystem }) {
  const { core_mechanic: mechanic, invoking, reference } = system;
  const { ranks, ladder } = draftOf(system);
  const isByTotal = measureOf(mechanic) === "total";
  const parts: Record<string, Fact[] | undefined> = {
    "Core mechanic": [
      [TYPES[mechanic.type], mechanic.formula],
      ["To succeed", SUCCESS_TYPES[mechanic.success_type]],
      [mechanic.success_type === "count_successes" ? "Success from" : "Usual target", mechanic.success_threshold],
      ["Critical success", mechanic.critical_success],
      ["Critical failure", mechanic.critical_failure],
      ["An invoke", invoking && `${formatModifier(invoking.bonus ?? 2)}, paid for with ${invoking.resource}`],
    ],
    [`Outcomes, by ${isByTotal ? "total" : "margin"}`]: mechanic.outcomes?.map((band) => [
      formatOutcome(band.name),
      formatBand(band),
    ]),
    Deck: mechanic.deck?.map(({ name, value, count = 1 }) => [name, `worth ${value}`, count > 1 && `${count} copies`]),
    Attributes: system.attributes.map((it) => [
      it.name,
      `${it.min_value} to ${it.max_value}, at first ${it.default_value}`,
      it.modifier_formula && `adds ${it.modifier_formula}`,
      it.description,
    ]),
    Skills: system.skills.map((it) => [it.name, it.linked_attribute ?? "stands alone", it.description]),
    Resources: system.resources.map((it) => [
      it.name,
      it.calculation ? `up to ${it.calculation}` : "no limit",
      it.starts_empty && "starts empty",
      it.recovers_on && `recovers on ${it.recovers_on.replaceAll("_", " ")}`,
      it.description,
    ]),
    "Custom dice": system.custom_dice.map(({ name, faces, description }) => [
      name,
      faces.map(({ label, value = 0 }) => (label === `${value}` ? label : `${label} (${value})`)).join(", "),
      description,
    ]),
    Ranks: ranks.map(({ name, formula }) => [name, formula]),
    Ladder: ladder.map(({ name, total }) => [name, total]),
    Credits: [
      ["Version", system.version],
      ["Licence", system.license],
      ["Attribution", system.attribution],
    ],
  };

  return (
    <div className="stack">
      {system.description && <p>{system.description}</p>}
      {system.is_builtin && <p className="notice">It is built in, so it cannot be changed. A copy can.</p>}
      {Object.entries(parts).map(([title, facts]) => facts?.[0] && <Facts key={title} title={title} facts={facts} />)}
      {reference && (
        <a href={reference} target="_blank" rel="noreferrer">
          Read its rules
        </a>
      )}
    </div>
  );
}

function Facts({ title, facts }: { title: string; facts: Fact[] }) {
  const told = facts.map(([name, ...said]) => ({ name, said: said.filter((it) => it === 0 || it).join(" · ") }));
  return (
    <section className="system-part" aria-label={title}>
      <h2>{title}</h2>
      <dl>
        {told
          .filter(({ said }) => said)
          .map(({ name, said }, index) => (
            <div key={index}>
              <dt>{name}</dt>
              <dd>{said}</dd>
            </div>
          ))}
      </dl>
    </section>
  );
}
