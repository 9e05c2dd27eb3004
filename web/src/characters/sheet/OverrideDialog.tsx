import { useState } from "react";
import { ChangeDialog } from "../../ui/MutationDialog";
import { Field } from "../../ui/forms/fields";
import { Select } from "../../ui/forms/Select";
import { Picker } from "../choices/Picker";
import type { Character, Sheet, Stat } from "../types";
import { titled } from "../format";
import { changes, useChange } from "../mutations";

const DAMAGE_TYPES =
  "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder"
    .split(" ")
    .map((id) => ({ id, name: titled(id), text: "" }));

const NAMES: Record<string, string> = {
  max_hp: "Hit point maximum",
  armor_class: "Armour class",
  spell_dc: "Spell save DC",
};

/** What the key of an overruled number means: `save:dex` is `Dexterity save`. */
export function overruledName(key: string): string {
  const [kind = "", of = ""] = key.split(":");
  const names: Record<string, string> = {
    ...NAMES,
    save: `${titled(of)} save`,
    skill: titled(of),
    passive: `Passive ${titled(of)}`,
  };
  return names[kind] ?? titled(key);
}

interface Props {
  character: Character;
  /** A number to begin with. */
  about?: Stat;
  onClose: () => void;
}

/** The game master's word over the derived sheet. */
export function Overrule({ character, about, onClose }: Props) {
  const { numbers: held, ...heldDefences } = character.sheet.overrides;
  const [numbers, setNumbers] = useState<Record<string, number | string>>({
    ...(about?.key && { [about.key]: about.value }),
    ...held,
  });
  const [defences, setDefences] = useState(heldDefences);
  const others = Object.entries(overrulable(character.sheet)).filter(([key]) => !(key in numbers));
  const kept = Object.entries(numbers).filter(([, number]) => number !== "");
  const overrides = { ...defences, numbers: Object.fromEntries(kept.map(([key, number]) => [key, Number(number)])) };

  return (
    <ChangeDialog
      title="Overrule the sheet"
      verb="Save"
      change={useChange(character, changes.edit)}
      body={{ overrides }}
      onClose={onClose}
    >
      <p className="soft">Everyone sees which numbers are overruled. Empty one to give it back to the rules.</p>
      <div className="field-row">
        {Object.entries(numbers).map(([key, number]) => (
          <Field
            key={key}
            label={overruledName(key)}
            type="number"
            value={number}
            onChange={(text) => setNumbers({ ...numbers, [key]: text })}
          />
        ))}
        <Select
          label="Add a number"
          value=""
          options={[["", "Choose one"], ...others.map(([key]) => [key, overruledName(key)] as const)]}
          onChange={(key) => setNumbers({ ...numbers, [key]: overrulable(character.sheet)[key] ?? "" })}
        />
      </div>
      <details>
        <summary>Resistances, vulnerabilities and immunities</summary>
        <div className="stack">
          {Object.entries(defences).map(([kind, types]) => (
            <Picker
              key={kind}
              legend={titled(kind)}
              options={DAMAGE_TYPES}
              picked={types}
              count={DAMAGE_TYPES.length}
              onChange={(ids) => setDefences({ ...defences, [kind]: ids })}
            />
          ))}
        </div>
      </details>
    </ChangeDialog>
  );
}

function overrulable({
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
