import { useState } from "react";
import type { Move } from "../../api/types";
import { formatSpellLevel } from "../../characters/format";
import { Checkbox, NumberField, Select } from "../../ui/forms/fields";
import { Markdown } from "../../ui/Markdown";
import { BattleGrid } from "../map/BattleGrid";
import { MoveForm } from "./MoveForm";
import { everyoneIn, isTargetable } from "../creatures";
import { TargetPicker } from "./TargetPicker";
import { idOptions, toggleItem } from "../terms";
import type { Choices, MoveProps, PowerChoice, Square } from "../types";
import { usePreview } from "./usePreview";

interface PowerOptions {
  targets: string[];
  using: string[];
  at?: Square;
  form?: string;
  slot?: number;
  amount?: number;
  ritual?: boolean;
}

const SHORT_TEXT = 400;
const TWINNED_TARGETS = 2;

/** The form for a spell, a feature, an item or a standard action: its cost and its targets. */
export function PowerForm({ choices, power, ...table }: MoveProps & { choices: Choices; power: PowerChoice }) {
  const creatures = everyoneIn(table.scene);
  const fight = table.scene.fight?.battlefield.has_grid ? table.scene.fight : null;
  const [wanted, setWanted] = useState<PowerOptions>({
    targets: power.targets.length === 1 ? power.targets : [],
    using: [],
    form: power.forms[0],
    slot: power.slots[0],
    amount: power.takes_amount ? 1 : undefined,
  });
  const change = (changes: Partial<PowerOptions>) => setWanted({ ...wanted, ...changes });
  const move = moveOf(choices.actor, power, wanted);
  const { squares, verdict } = usePreview(table, move);

  // With no grid, an area affects the creatures that are picked by name.
  const isNamedArea = !fight && power.area !== null;
  const usualMost = power.most_targets[wanted.slot ?? 0] ?? 1;
  const most = isNamedArea ? creatures.length : Math.max(usualMost, wanted.using.length > 0 ? TWINNED_TARGETS : 1);
  const isUnaimed = fight !== null && power.aim === "square" && !wanted.at && !power.refusal && !verdict.isReady;

  return (
    <MoveForm
      {...table}
      move={move}
      label={power.kind === "action" ? power.name : `${power.do === "cast" ? "Cast" : "Use"} ${power.name}`}
      verdict={isUnaimed ? { isReady: false, words: "Pick a square on the map to aim at." } : verdict}
    >
      {power.text && (
        <details open={power.text.length < SHORT_TEXT || !power.is_automated}>
          <summary>Rules</summary>
          <Markdown text={power.text} />
        </details>
      )}
      <CostFields power={power} addOns={power.do === "cast" ? choices.add_ons : {}} wanted={wanted} change={change} />
      {(power.aim === "creatures" || isNamedArea) && (
        <TargetPicker
          creatures={creatures.filter((creature) => power.targets.includes(creature.id) || isTargetable(creature))}
          legal={isNamedArea || wanted.ritual ? creatures.map(({ id }) => id) : power.targets}
          most={most}
          repeats={power.repeats_targets}
          chosen={wanted.targets}
          onChange={(targets) => change({ targets })}
        />
      )}
      {fight && (power.takes_square || power.area) && (
        <BattleGrid
          label="Aim"
          ground={fight.battlefield}
          zones={fight.zones}
          creatures={creatures}
          actingId={choices.actor}
          verb={power.takes_square ? "Aim at" : undefined}
          area={squares}
          picked={wanted.at}
          onPick={(at) => power.takes_square && change({ at: String(at) === String(wanted.at) ? undefined : at })}
        />
      )}
    </MoveForm>
  );
}

interface CostProps {
  power: PowerChoice;
  addOns: Choices["add_ons"];
  wanted: PowerOptions;
  change: (changes: Partial<PowerOptions>) => void;
}

function CostFields({ power, addOns, wanted, change }: CostProps) {
  return (
    <>
      {wanted.slot !== undefined && !wanted.ritual && (
        <Select
          label="Slot"
          value={wanted.slot}
          options={power.slots.map((slot) => [slot, formatSpellLevel(slot)] as const)}
          onChange={(slot) => change({ slot })}
        />
      )}
      {wanted.form !== undefined && (
        <Select
          label="Form"
          value={wanted.form}
          options={idOptions(power.forms)}
          onChange={(form) => change({ form })}
        />
      )}
      {power.takes_amount && (
        <NumberField
          label="Amount"
          required
          min={1}
          max={power.left ?? undefined}
          initial={wanted.amount}
          onChange={(amount) => change({ amount })}
        />
      )}
      {power.ritual && (
        <Checkbox
          label="As a ritual"
          detail="Ten minutes longer, and no slot."
          checked={wanted.ritual ?? false}
          onChange={(ritual) => change({ ritual })}
        />
      )}
      {Object.entries(addOns).map(([id, name]) => (
        <Checkbox
          key={id}
          label={name}
          checked={wanted.using.includes(id)}
          onChange={(isOn) => change({ using: toggleItem(wanted.using, id, isOn) })}
        />
      ))}
    </>
  );
}

function moveOf(actor: string, power: PowerChoice, { amount, ritual, slot, ...aim }: PowerOptions): Move {
  return power.do === "cast"
    ? { do: "cast", actor, spell: power.id, ritual, slot: ritual ? undefined : slot, ...aim }
    : { do: "use", actor, feature: power.id, amount, slot, ...aim };
}
