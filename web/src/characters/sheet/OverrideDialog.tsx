import { useState } from "react";
import { FormDialog } from "../../ui/FormDialog";
import { Field, Select } from "../../ui/forms/fields";
import { Picker } from "../choices/Picker";
import type { Character, Sheet, Stat } from "../types";
import { formatId } from "../format";
import { changes, useChangeCharacter } from "../mutations";

const DAMAGE_TYPES =
  "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder"
    .split(" ")
    .map((id) => ({ id, name: formatId(id), text: "" }));

const NAMES: Record<string, string> = {
  max_hp: "Hit point maximum",
  armor_class: "Armour class",
  spell_dc: "Spell save DC",
};

/** Names the statistic that an override's key refers to: `save:dex` is `Dexterity save`. */
export function overrideLabel(key: string): string {
  const [kind = "", of = ""] = key.split(":");
  const names: Record<string, string> = {
    ...NAMES,
    save: `${formatId(of)} save`,
    skill: formatId(of),
    passive: `Passive ${formatId(of)}`,
  };
  return names[kind] ?? formatId(key);
}

interface Props {
  character: Character;
  /** The statistic that the dialog opens on. */
  about?: Stat;
  onClose: () => void;
}

/** The dialog in which the GM overrides values that the sheet derives. */
export function OverrideDialog({ character, about, onClose }: Props) {
  const { numbers: held, ...heldDefences } = character.sheet.overrides;
  const [numbers, setNumbers] = useState<Record<string, number | string>>({
    ...(about?.key && { [about.key]: about.value }),
    ...held,
  });
  const [defences, setDefences] = useState(heldDefences);
  const others = Object.entries(overridableStats(character.sheet)).filter(([key]) => !(key in numbers));
  const kept = Object.entries(numbers).filter(([, number]) => number !== "");
  const overrides = { ...defences, numbers: Object.fromEntries(kept.map(([key, number]) => [key, Number(number)])) };

  return (
    <FormDialog
      title="Overrule the sheet"
      verb="Save"
      change={useChangeCharacter(character, changes.edit)}
      body={{ overrides }}
      onClose={onClose}
    >
      <p className="soft">Everyone sees which numbers are overruled. Empty one to give it back to the rules.</p>
      <div className="field-row">
        {Object.entries(numbers).map(([key, number]) => (
          <Field
            key={key}
            label={overrideLabel(key)}
            type="number"
            value={number}
            onChange={(text) => setNumbers({ ...numbers, [key]: text })}
          />
        ))}
        <Select
          label="Add a number"
          value=""
          options={[["", "Choose one"], ...others.map(([key]) => [key, overrideLabel(key)] as const)]}
          onChange={(key) => setNumbers({ ...numbers, [key]: overridableStats(character.sheet)[key] ?? "" })}
        />
      </div>
      <details>
        <summary>Resistances, vulnerabilities and immunities</summary>
        <div className="stack">
          {Object.entries(defences).map(([kind, types]) => (
            <Picker
              key={kind}
              legend={formatId(kind)}
              options={DAMAGE_TYPES}
              picked={types}
              count={DAMAGE_TYPES.length}
              onChange={(ids) => setDefences({ ...defences, [kind]: ids })}
            />
          ))}
        </div>
      </details>
    </FormDialog>
  );
}

function overridableStats({
  max_hp,
  armor_class,
  initiative,
  speeds,
  casting,
  abilities,
  skills,
}: Sheet): Record<string, number> {
  const stats = [
    ...[max_hp, armor_class, initiative, speeds.walk, casting?.dc, casting?.attack],
    ...abilities.flatMap(({ score, save }) => [score, save]),
    ...skills.flatMap(({ check, passive }) => [check, passive]),
  ];
  return Object.fromEntries(stats.flatMap((stat) => (stat?.key ? [[stat.key, stat.value]] : [])));
}
