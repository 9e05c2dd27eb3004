import { useState } from "react";
import { useScope } from "../../api/useScope";
import { ABILITIES, formatId } from "../../characters/format";
import { NumberField, Select } from "../../ui/forms/fields";
import { MoveForm } from "./MoveForm";
import { COSTS, idOptions, SKILLS } from "../terms";
import type { Check, Choices, MoveProps } from "../types";

const DEFAULT_DC = 15;
const ROLL_MODES = ["neither", "advantage", "disadvantage"] as const;
const ACTION_COSTS = ["action", "bonus_action", "free"] as const;

/** The form for an improvised action. Only the GM sets a DC, which is sent with the roll and so cannot depend on it. */
export function CheckForm({ choices: { actor }, ...table }: MoveProps & { choices: Choices }) {
  const isGm = useScope("rpg.sessions.manage");
  const [tested, setTested] = useState<NonNullable<Check["skill"] | Check["ability"]>>("athletics");
  const [dc, setDc] = useState<number | undefined>(DEFAULT_DC);
  const [cost, setCost] = useState<(typeof ACTION_COSTS)[number]>("action");
  const [edge, setEdge] = useState<(typeof ROLL_MODES)[number]>("neither");
  const ruled = {
    dc,
    cost: table.scene.fight ? cost : undefined,
    ...(edge !== "neither" && { [edge]: ["the game master’s ruling"] }),
  };
  const move: Check = {
    do: "check",
    actor,
    skill: SKILLS.find((skill) => skill === tested),
    ability: ABILITIES.find((ability) => ability === tested),
    ...(isGm && ruled),
  };

  return (
    <MoveForm {...table} move={move} label={`Roll ${formatId(tested)}`}>
      <p className="soft">
        {isGm
          ? "The DC is fixed before the die is rolled: 10 is easy, 15 medium and 20 hard."
          : "The game master says what the roll achieves, and what it costs."}
      </p>
      <div className="field-grid">
        <Select
          label="Skill or ability"
          value={tested}
          options={idOptions([...SKILLS, ...ABILITIES])}
          onChange={setTested}
        />
        {isGm && <NumberField label="DC" required min={1} max={40} initial={DEFAULT_DC} onChange={setDc} />}
        {isGm && <Select label="Edge" value={edge} options={idOptions(ROLL_MODES)} onChange={setEdge} />}
        {isGm && table.scene.fight && (
          <Select
            label="Costs"
            value={cost}
            options={ACTION_COSTS.map((each) => [each, COSTS[each]] as const)}
            onChange={setCost}
          />
        )}
      </div>
    </MoveForm>
  );
}
