import { useState } from "react";
import type { Move } from "../../api/types";
import { Checkbox } from "../../ui/forms/fields";
import { MoveForm } from "./MoveForm";
import { everyoneIn, isTargetable } from "../creatures";
import { TargetPicker } from "./TargetPicker";
import type { AttackChoice, Choices, MoveProps, TableState } from "../types";
import { usePreview } from "./usePreview";

export function AttackForm({
  choices: { actor },
  attack,
  ...table
}: MoveProps & { choices: Choices; attack: AttackChoice }) {
  const legal = [...attack.targets, ...attack.off_hand_targets];
  const others = othersThan(actor, table.scene);
  const [target, setTarget] = useState(
    legal[0] ?? (others.find(({ side }) => side === "foes") ?? others[0])?.id ?? actor,
  );
  const [how, setHow] = useState({
    two_handed: false,
    off_hand: attack.targets.length === 0 && legal.length > 0,
    knock_out: false,
  });
  const move: Move = { do: "attack", actor, attack: attack.id, target, ...how };
  const { verdict } = usePreview(table, move);
  const option = (name: keyof typeof how, label: string, detail: string) => (
    <Checkbox label={label} detail={detail} checked={how[name]} onChange={(isOn) => setHow({ ...how, [name]: isOn })} />
  );

  return (
    <MoveForm {...table} move={move} label={`Attack with ${attack.name.toLowerCase()}`} verdict={verdict}>
      <TargetPicker
        creatures={others}
        legal={legal}
        most={1}
        chosen={[target]}
        onChange={([id]) => setTarget(id ?? target)}
      />
      {attack.is_versatile && option("two_handed", "Two-handed", "A larger damage die, with no shield in hand.")}
      {attack.off_hand_targets.length > 0 &&
        option("off_hand", "Off-hand", "A second light weapon, as a bonus action.")}
      {attack.reach !== null &&
        option("knock_out", "Knock out", "A melee blow that would kill leaves them unconscious and stable.")}
    </MoveForm>
  );
}

/** The form that chooses whom a monster's whole Multiattack targets. */
export function MultiattackForm({ choices, ...table }: MoveProps & { choices: Choices }) {
  const { actor, multiattack_targets: legal } = choices;
  const [targets, setTargets] = useState(legal.slice(0, 1));
  const move: Move = { do: "multiattack", actor, targets };
  const { verdict } = usePreview(table, move);
  return (
    <MoveForm {...table} move={move} label="Multiattack" verdict={verdict}>
      <TargetPicker
        creatures={othersThan(actor, table.scene)}
        legal={legal}
        most={legal.length}
        chosen={targets}
        onChange={setTargets}
      />
    </MoveForm>
  );
}

function othersThan(actor: string, scene: TableState) {
  return everyoneIn(scene).filter((creature) => creature.id !== actor && isTargetable(creature));
}
