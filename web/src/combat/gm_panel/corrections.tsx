import { useState } from "react";
import type { Combatant, Move } from "../../api/types";
import { Checkbox, Field, namedOptions, NumberField, Select } from "../../ui/forms/fields";
import { BattleGrid } from "../map/BattleGrid";
import { MoveForm } from "../moves/MoveForm";
import { CONDITIONS, DAMAGE_TYPES, idOptions, toggleItem } from "../terms";
import type { Condition, Correction, DamageType, MoveProps } from "../types";

type Props = MoveProps & { target: Combatant };
type WithReason = Props & { reason: string; onReason: (reason: string) => void };

/** Sets a creature's numbers, square and effects, bypassing the rules. Only the edited fields are sent. */
export function CorrectionForm({ target, reason, onReason, ...table }: WithReason) {
  const { fight, creatures } = table.scene;
  const [move, setMove] = useState<Correction>({ do: "correct", target: target.id });
  const change = (changes: Partial<Correction>) => setMove({ ...move, ...changes });
  const lasting = new Map(target.effects.map(({ id, name }) => [id, name]));

  return (
    <MoveForm {...table} move={{ ...move, reason }} label={`Correct ${target.name}`}>
      <Field
        label="Reason"
        hint="It goes in the log with the correction."
        required
        maxLength={300}
        value={reason}
        onChange={onReason}
      />
      <div className="field-grid">
        <NumberField
          label="Hit points"
          min={0}
          max={target.max_hp}
          initial={target.hp}
          onChange={(hp) => change({ hp })}
        />
        <NumberField
          label="Temporary hp"
          min={0}
          initial={target.temp_hp}
          onChange={(temp_hp) => change({ temp_hp })}
        />
        <NumberField
          label="Exhaustion"
          min={0}
          max={6}
          initial={target.exhaustion}
          onChange={(exhaustion) => change({ exhaustion })}
        />
        <Select
          label="Status"
          value={move.status ?? target.status}
          options={idOptions(["up", "dying", "stable", "dead"])}
          onChange={(status) => change({ status })}
        />
        {target.pools.map(({ id, name, left, size }) => (
          <NumberField
            key={id}
            label={`${name}, of ${size}`}
            required
            min={0}
            max={size}
            initial={left}
            onChange={(count) => change({ left: { ...move.left, [id]: count ?? left } })}
          />
        ))}
      </div>
      {[...lasting].map(([id, name]) => (
        <Checkbox
          key={id}
          label={`End ${name}`}
          checked={move.end?.includes(id) ?? false}
          onChange={(isOn) => change({ end: toggleItem(move.end ?? [], id, isOn) })}
        />
      ))}
      {fight?.battlefield.has_grid && (
        <fieldset className="field-group">
          <legend>Position</legend>
          <BattleGrid
            label="Position"
            ground={fight.battlefield}
            zones={fight.zones}
            actingId={target.id}
            verb="Put at"
            creatures={creatures.map((each) => (each.id === target.id ? { ...each, at: move.at ?? each.at } : each))}
            onPick={(at) => change({ at })}
          />
        </fieldset>
      )}
    </MoveForm>
  );
}

/** Impose a condition, with its source and duration, or lift one. */
export function ConditionForm({ target, ...table }: Props) {
  const [condition, setCondition] = useState<Condition>("prone");
  const [source, setSource] = useState("");
  const [rounds, setRounds] = useState<number>();
  const present = condition === "exhaustion" || !target.conditions.includes(condition);
  const move: Move = {
    do: "condition",
    target: target.id,
    condition,
    present,
    ...(present && { source: source || null, rounds }),
  };
  const options = idOptions(CONDITIONS).map(
    ([id, name]) => [id, target.conditions.includes(id) ? `${name} (has it)` : name] as const,
  );

  return (
    <MoveForm {...table} move={move} label={`${present ? "Add" : "Remove"} ${condition}`}>
      <div className="field-grid">
        <Select label="Condition" value={condition} options={options} onChange={setCondition} />
        {present && (
          <Select
            label="Source"
            value={source}
            options={[["", "Nobody"], ...namedOptions(table.scene.creatures)]}
            onChange={setSource}
          />
        )}
        {present && <NumberField label="Rounds" placeholder="No limit" min={1} initial={rounds} onChange={setRounds} />}
      </div>
    </MoveForm>
  );
}

/** Damage or healing that goes through the rules, so that resistance, concentration and dying all apply. */
export function DamageForm({ target, ...table }: Props) {
  const [kind, setKind] = useState<DamageType | "healing" | "temporary-hit-points">("bludgeoning");
  const [amount, setAmount] = useState(1);
  const move: Move =
    kind === "healing" || kind === "temporary-hit-points"
      ? { do: "heal", target: target.id, amount, temporary: kind !== "healing" }
      : { do: "damage", target: target.id, amount, type: kind };

  return (
    <MoveForm {...table} move={move} label={`${move.do === "heal" ? "Heal" : "Damage"} ${target.name}`}>
      <p className="soft">Unlike a correction, this counts resistance, concentration and dying.</p>
      <div className="field-grid">
        <NumberField label="Amount" required min={1} initial={amount} onChange={(typed) => setAmount(typed ?? 1)} />
        <Select
          label="Kind"
          value={kind}
          options={idOptions(["healing", "temporary-hit-points", ...DAMAGE_TYPES])}
          onChange={setKind}
        />
      </div>
    </MoveForm>
  );
}
