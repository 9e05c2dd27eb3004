import { Checkbox, Field, NumberField, optionsOf, Select } from "../../ui/forms/fields";
import { OutcomeBands, PASS_OR_FAIL } from "./OutcomeBands";
import { FormulaField } from "../faults";
import { RowList } from "./RowList";
import { measureOf, SUCCESS_TYPES, TYPES } from "../terms";
import type { Mechanic } from "../types";

interface Props {
  mechanic: Mechanic;
  change: (changes: Partial<Mechanic>) => void;
}

const DEFAULTS: Record<Mechanic["type"], Pick<Mechanic, "formula" | "success_type" | "success_threshold">> = {
  d20: { formula: "1d20 + modifier", success_type: "meet_or_beat", success_threshold: 10 },
  dice_pool: { formula: "(pool)d6", success_type: "count_successes", success_threshold: 5 },
  percentile: { formula: "1d100", success_type: "roll_under", success_threshold: 50 },
  card: { formula: "card + modifier", success_type: "meet_or_beat", success_threshold: 8 },
  narrative: { formula: "ask the oracle", success_type: "roll_under", success_threshold: 50 },
};

const HINTS: Record<Mechanic["type"], string> = {
  d20: "“modifier” is what the check adds.",
  dice_pool: "“pool” or “modifier” is what the check adds, as in (pool)d10 or 2d6 + modifier.",
  percentile: "What the check adds goes to the number to roll under.",
  card: "Such as card + modifier, or draw 2.",
  narrative: "Words alone ask the oracle, which is a d100 under the target.",
};

const MOVES = { all_the_way: "To the best or worst", one_step: "One step", nothing: "Not at all" };
const MEASURES = { margin: "The margin over the target", total: "The total" };

export function MechanicFields({ mechanic, change }: Props) {
  const { type, formula, success_type, criticals_move = "all_the_way" } = mechanic;
  const box = (field: "success_threshold" | "critical_success" | "critical_failure") => ({
    value: mechanic[field] ?? "",
    maxLength: 80,
    onChange: (text: string) => change({ [field]: text || null }),
  });
  // A formula of the user's own is never replaced.
  const retype = (next: Mechanic["type"]) =>
    change({ type: next, ...(formula === DEFAULTS[type].formula && DEFAULTS[next]) });

  return (
    <>
      <div className="fields">
        <Select label="Type" value={type} options={optionsOf(TYPES)} onChange={retype} />
        <Select
          label="To succeed"
          value={success_type}
          options={optionsOf(SUCCESS_TYPES)}
          onChange={(success_type) => change({ success_type })}
        />
        <Field
          label={success_type === "count_successes" ? "Success from" : "Usual target"}
          {...box("success_threshold")}
        />
      </div>
      <FormulaField
        label="Formula"
        place="core_mechanic.formula"
        hint={HINTS[type]}
        required
        value={formula}
        onChange={(formula) => change({ formula })}
      />
      <div className="fields">
        <Field label="Critical success on" placeholder="Such as 19-20" {...box("critical_success")} />
        <Field label="Critical failure on" placeholder="Such as 1, or 96+" {...box("critical_failure")} />
        <Select
          label="A critical moves the outcome"
          value={criticals_move}
          options={optionsOf(MOVES)}
          onChange={(criticals_move) => change({ criticals_move })}
        />
      </div>
      {type === "card" && <Deck mechanic={mechanic} change={change} />}
      <Outcomes mechanic={mechanic} change={change} />
    </>
  );
}

function Outcomes({ mechanic, change }: Props) {
  const { outcomes } = mechanic;
  return (
    <>
      <Checkbox
        label="Outcomes of its own"
        detail="Without them, a check is a success or a failure."
        checked={Boolean(outcomes)}
        onChange={(isOwn) => change({ outcomes: isOwn ? PASS_OR_FAIL : null, outcomes_by: isOwn ? "margin" : null })}
      />
      {outcomes && (
        <>
          <div className="fields">
            <Select
              label="Outcomes go by"
              value={measureOf(mechanic)}
              options={optionsOf(MEASURES)}
              onChange={(outcomes_by) => change({ outcomes_by })}
            />
          </div>
          <OutcomeBands bands={outcomes} onChange={(outcomes) => change({ outcomes })} />
        </>
      )}
    </>
  );
}

function Deck({ mechanic: { deck }, change }: Props) {
  return (
    <fieldset className="field-group">
      <legend>Deck</legend>
      <small>With no cards of its own, it is 52 playing cards worth 2 to 14.</small>
      <RowList
        noun="card"
        rows={deck ?? []}
        blank={{ name: "", value: 1, count: 1 }}
        onChange={(cards) => change({ deck: cards.length > 0 ? cards : null })}
      >
        {({ name, value, count }, edit) => (
          <>
            <Field label="Name" required maxLength={80} value={name} onChange={(name) => edit({ name })} />
            <NumberField label="Value" required initial={value} onChange={(value) => edit({ value })} />
            <NumberField label="Copies" min={1} max={100} initial={count} onChange={(count) => edit({ count })} />
          </>
        )}
      </RowList>
    </fieldset>
  );
}
