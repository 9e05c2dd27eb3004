import { useState } from "react";
import { Dialog } from "../../ui/Dialog";
import { namedOptions, RadioGroup, Select } from "../../ui/forms/fields";
import { MoveForm } from "../moves/MoveForm";
import type { MoveProps } from "../types";
import { ConditionForm, CorrectionForm, DamageForm } from "./corrections";
import { EncounterForm } from "./EncounterForm";
import "./GmPanel.css";

const CORRECTION_FORMS = { correct: CorrectionForm, condition: ConditionForm, harm: DamageForm };

interface Props extends MoveProps {
  /** Whether the panel is opened from the GM's table, which has its own controls for the other tasks. */
  isAtTheTable?: boolean;
  firstId?: string;
  onClose: () => void;
}

/** The GM's dialog for setting up and ending fights, and for correcting creatures. */
export default function GmPanel({ isAtTheTable, firstId, onClose, ...table }: Props) {
  const { fight, creatures } = table.scene;
  const [task, setTask] = useState<"monsters" | "end" | keyof typeof CORRECTION_FORMS>(
    fight || isAtTheTable ? "correct" : "monsters",
  );
  const [targetId, setTargetId] = useState(firstId ?? fight?.turn);
  // The reason is held here, since choosing another creature or task resets the form.
  const [reason, setReason] = useState("");
  const target = creatures.find(({ id }) => id === targetId) ?? creatures[0];
  const Ruling = task === "monsters" || task === "end" ? undefined : CORRECTION_FORMS[task];
  const tab = (name: typeof task, label: string) => (
    <button className="chip" aria-pressed={task === name} onClick={() => setTask(name)}>
      {label}
    </button>
  );

  return (
    <Dialog title="Game master" shape="drawer" onClose={onClose}>
      <div className="stack master-panel">
        <div className="row" role="group" aria-label="Tasks">
          {!isAtTheTable && tab("monsters", fight ? "Reinforcements" : "New encounter")}
          {tab("correct", "Correct")}
          {tab("condition", "Conditions")}
          {tab("harm", "Damage and healing")}
          {fight && !isAtTheTable && tab("end", "Ending")}
        </div>
        {task === "monsters" && <EncounterForm {...table} />}
        {task === "end" && <EndFightForm {...table} />}
        {Ruling && target && (
          <>
            <Select label="Creature" value={target.id} options={namedOptions(creatures)} onChange={setTargetId} />
            <Ruling key={target.id} {...table} target={target} reason={reason} onReason={setReason} />
          </>
        )}
      </div>
    </Dialog>
  );
}

/** The form in which the GM ends a fight and says who won. */
export function EndFightForm(table: MoveProps) {
  const [winner, setWinner] = useState<"party" | "foes" | "nobody">("nobody");
  return (
    <MoveForm
      {...table}
      move={{ do: "end_encounter", winner: winner === "nobody" ? null : winner }}
      label="End the fight"
    >
      <RadioGroup
        legend="Who has won?"
        chosen={winner}
        onChange={setWinner}
        options={[
          { value: "nobody", label: "Nobody", detail: "The fight is called off." },
          { value: "party", label: "The party", detail: "Its living characters share the foes’ XP." },
          { value: "foes", label: "The foes", detail: "The party is beaten." },
        ]}
      />
    </MoveForm>
  );
}
