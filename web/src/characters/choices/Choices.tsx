import { useEffect, useEffectEvent } from "react";
import { Select } from "../../ui/forms/fields";
import { ExpandableText } from "../ExpandableText";
import type { Choice, Fault, LevelChoices, Picks, Preparation } from "../types";
import { formatIds, inclusiveRange } from "../format";
import { PickCount, Picker } from "./Picker";

interface Props {
  choices: Choice[];
  /** Picks that the server may not have seen yet. */
  picks: Picks;
  /** Called with only the choices that changed. */
  onChange: (picks: Picks) => void;
}

export function Choices({ choices, picks, onChange }: Props) {
  return choices.map((choice) => {
    const { key, name, text, options, count, optional, instead_of, repeats } = choice;
    const picked = picks[key] ?? choice.picked;
    const pick = (ids: string[]) => onChange({ [key]: ids, ...(instead_of && ids.length > 0 && { [instead_of]: [] }) });
    // The SRD has one subclass to a class, so there is something to read and nothing to pick.
    const subclass = choice.kind === "subclass" && options.length === 1 && options[0];
    if (subclass)
      return (
        <ExpandableText key={key} text={subclass.text} note={text}>
          <strong>Subclass:</strong> {subclass.name}
        </ExpandableText>
      );
    if (repeats) return <RepeatableChoice key={key} choice={choice} picked={picked} onChange={pick} />;
    return (
      <Picker
        key={key}
        legend={instead_of ? `Or a ${name.toLowerCase()}` : name}
        rule={text}
        options={options}
        picked={picked}
        count={count}
        isOptional={optional || instead_of !== null}
        onChange={pick}
      />
    );
  });
}

interface RepeatableChoiceProps {
  choice: Choice;
  picked: string[];
  onChange: (ids: string[]) => void;
}

/** A choice in which one option may be taken twice. */
function RepeatableChoice({ choice, picked, onChange }: RepeatableChoiceProps) {
  const options = choice.options
    .filter(({ id, barred }) => !barred || picked.includes(id))
    .map(({ id, name, text }) => [id, `${name} (${text.toLowerCase().replace(".", "")})`] as const);
  const places = inclusiveRange(0, choice.count - 1);
  return (
    <fieldset className="picker">
      <legend>
        {choice.name} <PickCount picked={picked.length} count={choice.count} isOptional={false} />
      </legend>
      <div className="picker-body increase">
        <div className="field-row">
          {places.map((place) => (
            <Select
              key={place}
              label={`${place === 0 ? "First" : "Second"} point`}
              value={picked[place] ?? ""}
              options={[["", "Choose a score"], ...options]}
              onChange={(id) =>
                onChange(places.map((each) => (each === place ? id : (picked[each] ?? ""))).filter(Boolean))
              }
            />
          ))}
        </div>
        <ExpandableText text={choice.text}>The rule</ExpandableText>
      </div>
    </fieldset>
  );
}

/** Lists the features that a level grants with no choice. */
export function LevelFeatures({ level: { level, features } }: { level: LevelChoices }) {
  if (features.length === 0) return null;
  return (
    <section aria-label={`Features of level ${level}`}>
      <h3>Features of level {level}</h3>
      <ul className="lines">
        {features.map(({ id, name, text }) => (
          <li key={id}>
            <ExpandableText text={text}>{name}</ExpandableText>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface PreparedProps {
  preparation: Preparation;
  prepared: string[];
  onChange: (prepared: string[]) => void;
}

export function PreparedSpells({ preparation: { options, limit, always }, prepared, onChange }: PreparedProps) {
  const rule = always.length > 0 ? `Always prepared, and not counted: ${formatIds(always)}.` : "";
  return (
    <Picker
      legend="Prepared spells"
      rule={rule}
      options={options}
      picked={prepared}
      count={limit}
      isOptional
      onChange={onChange}
    />
  );
}

/** Removes each pick whose choice no longer exists, such as an elf's cantrip when the race changes to dwarf. */
export function useDropStalePicks(faults: Fault[] | undefined, withdraw: (level: number, picks: Picks) => void): void {
  const onGone = useEffectEvent(withdraw);
  useEffect(() => {
    const gone = faults?.find(({ rule, level }) => rule === "Levels" && level !== null);
    if (gone?.level) onGone(gone.level, { [gone.key]: [] });
  }, [faults]);
}
