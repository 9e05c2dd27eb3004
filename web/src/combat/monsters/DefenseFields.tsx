import { formatId } from "../../characters/format";
import { CONDITIONS, DAMAGE_TYPES, idOptions, toggleItem } from "../terms";
import { Checkbox, Select } from "../../ui/forms/fields";
import { rowKey, singleClick } from "../../ui/singleClick";
import type { EditorProps } from "./MonsterEditor";

const LISTS = { resistances: "resistance", immunities: "immunity", vulnerabilities: "vulnerability" };
const BYPASSES = [[], ["magical"], ["magical", "silvered"], ["magical", "adamantine"]] as const;

/** The fields for a monster's resistances, immunities and vulnerabilities. */
export function DefenseFields({ block, change }: EditorProps) {
  const immune = block.condition_immunities ?? [];
  return (
    <>
      <h2>Defenses</h2>
      {(Object.keys(LISTS) as (keyof typeof LISTS)[]).map((field) => (
        <DefenseList key={field} block={block} change={change} field={field} />
      ))}
      <fieldset className="field-group">
        <legend>Condition immunities</legend>
        <div className="field-grid">
          {CONDITIONS.map((condition) => (
            <Checkbox
              key={condition}
              label={formatId(condition)}
              checked={immune.includes(condition)}
              onChange={(isOn) => change({ condition_immunities: toggleItem(immune, condition, isOn) })}
            />
          ))}
        </div>
      </fieldset>
    </>
  );
}

function DefenseList({ block, change, field }: EditorProps & { field: keyof typeof LISTS }) {
  const defenses = (block[field] ?? []).map((each) =>
    typeof each === "string" ? { type: each, bypassed_by: [] } : each,
  );
  const set = (changed: typeof defenses) => change({ [field]: changed });
  return (
    <fieldset className="field-group">
      <legend>{formatId(field)}</legend>
      {defenses.map((defense, index) => {
        const revise = (changes: Partial<typeof defense>) =>
          set(defenses.map((each) => (each === defense ? { ...each, ...changes } : each)));
        const bypass = String(defense.bypassed_by ?? []);
        const ways = [...new Set([...BYPASSES.map(String), bypass])];
        return (
          <div key={rowKey(defenses, index)} className="removable">
            <Select
              label="Damage"
              value={defense.type}
              options={idOptions(DAMAGE_TYPES)}
              onChange={(type) => revise({ type })}
            />
            <Select
              label="Except weapons"
              value={bypass}
              options={ways.map((way) => [way, formatId(way.replaceAll(",", " or ")) || "No exception"] as const)}
              onChange={(way) => revise({ bypassed_by: way.split(",").filter(Boolean) as typeof defense.bypassed_by })}
            />
            <button
              type="button"
              className="plain"
              aria-label={`Remove ${defense.type} ${LISTS[field]}`}
              {...singleClick(() => set(toggleItem(defenses, defense, false)))}
            >
              Remove
            </button>
          </div>
        );
      })}
      <div>
        <button type="button" className="chip" onClick={() => set([...defenses, { type: "fire" }])}>
          Add {LISTS[field]}
        </button>
      </div>
    </fieldset>
  );
}
