import { NumberField, optionsOf, Select } from "../ui/forms/fields";
import type { CheckOptions, Mechanic } from "./types";
import "./fields.css";

interface Props {
  mechanic: Mechanic;
  trial: CheckOptions;
  onChange: (trial: CheckOptions) => void;
}

const ROLL_MODES = { normal: "None", advantage: "Advantage", disadvantage: "Disadvantage" };
const RANGE = { min: -1000, max: 1000 };

/** The fields for a check's modifier, target, and advantage or disadvantage. */
export function CheckFields({ mechanic: { success_type, success_threshold }, trial, onChange }: Props) {
  const isCounted = success_type === "count_successes";
  return (
    <div className="fields trial">
      <NumberField
        label="Modifier"
        {...RANGE}
        initial={trial.modifier}
        onChange={(modifier) => onChange({ ...trial, modifier })}
      />
      <NumberField
        label={isCounted ? "Needed" : "Target"}
        {...RANGE}
        placeholder={isCounted ? undefined : `${success_threshold ?? ""}`}
        initial={trial.target}
        onChange={(target) => onChange({ ...trial, target })}
      />
      <Select
        label="Edge"
        value={trial.advantage ?? "normal"}
        options={optionsOf(ROLL_MODES)}
        onChange={(advantage) => onChange({ ...trial, advantage })}
      />
    </div>
  );
}
