import { OutcomeBands, PASS_OR_FAIL } from "../editor/OutcomeBands";
import { FormulaField } from "../faults";
import type { SystemInPlay } from "../types";
import { Checkbox, NumberField, optionsOf, Select } from "../../ui/forms/fields";
import type { Effect } from "./requests";

interface Props {
  effect: Effect;
  system: SystemInPlay["system"];
  isFifthEdition: boolean;
  onChange: (effect: Effect) => void;
}

const CRITICALS = { all: "Every die", half: "Only those of a plain hit" };
const FLANKS = { advantage: "Advantage", bonus: "A bonus" };
const HOURS = { required: true, min: 0.01, max: 8760, step: "any" };

export function EffectFields({ effect, system, isFifthEdition, onChange }: Props) {
  switch (effect.kind) {
    case "check_bonus":
      return (
        <NumberField
          label="Bonus"
          hint="Above zero it always helps: it adds to the total, to a pool’s dice, or to the number to roll under."
          required
          min={-1000}
          max={1000}
          initial={effect.value}
          onChange={(value = 0) => onChange({ ...effect, value })}
        />
      );
    case "dice_formula":
      return (
        <FormulaField
          label="Formula"
          place="effect.dice_formula.value"
          hint={`In place of ${system.core_mechanic.formula}.`}
          required
          value={effect.value}
          onChange={(value) => onChange({ ...effect, value })}
        />
      );
    case "outcome_bands":
      return (
        <>
          {(!isFifthEdition || typeof effect.value !== "number") && (
            <Checkbox
              label="Write new outcomes"
              checked={typeof effect.value !== "number"}
              onChange={(isNew) =>
                onChange({ ...effect, value: isNew ? (system.core_mechanic.outcomes ?? PASS_OR_FAIL) : 1 })
              }
            />
          )}
          {typeof effect.value === "number" ? (
            <NumberField
              label="Harder by"
              hint="Below zero, every outcome is easier to reach."
              required
              initial={effect.value}
              onChange={(value = 0) => onChange({ ...effect, value })}
            />
          ) : (
            <OutcomeBands bands={effect.value} onChange={(value) => onChange({ ...effect, value })} />
          )}
        </>
      );
    case "max_critical_damage":
      return (
        <Select
          label="Dice at their highest"
          value={effect.value === "half" ? "half" : "all"}
          options={optionsOf(CRITICALS)}
          onChange={(which) => onChange({ ...effect, value: which === "half" ? which : true })}
        />
      );
    case "flanking":
      return (
        <div className="fields">
          <Select
            label="Flanking gives"
            value={typeof effect.value === "number" ? "bonus" : "advantage"}
            options={optionsOf(FLANKS)}
            onChange={(what) => onChange({ ...effect, value: what === "bonus" ? 2 : what })}
          />
          {typeof effect.value === "number" && (
            <NumberField
              label="Bonus"
              required
              min={1}
              max={20}
              initial={effect.value}
              onChange={(value = 0) => onChange({ ...effect, value })}
            />
          )}
        </div>
      );
    case "rest_lengths":
      return (
        <div className="fields">
          {(["short", "long"] as const).map((length) => (
            <NumberField
              key={length}
              label={`Hours of a ${length} rest`}
              {...HOURS}
              initial={effect.value[length]}
              onChange={(hours) => onChange({ ...effect, value: { ...effect.value, [length]: hours } })}
            />
          ))}
        </div>
      );
    default:
      return null;
  }
}
