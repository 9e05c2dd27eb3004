import { useState } from "react";
import { useScope } from "../../api/useScope";
import { ABILITIES, titled } from "../../characters/format";
import { NumberField } from "../../ui/forms/NumberField";
import { Select } from "../../ui/forms/Select";
import { MoveForm } from "./MoveForm";
import { COSTS, SKILLS, worded } from "../terms";
import type { AtTable, Check, Choices } from "../types";

const USUAL_DC = 15;
const EDGES = ["neither", "advantage", "disadvantage"] as const;
const PRICES = ["action", "bonus_action", "free"] as const;

/** An improvised action. Only the game master sets a DC, and it is sent with the roll, so it cannot bend to the die. */
export function CheckForm({ choices: { actor }, ...table }: AtTable & { choices: Choices }) {
  const isMaster = useScope("rpg.sessions.manage");
  const [tested, setTested] = useState<NonNullable<Check["skill"] | Check["ability"]>>("athletics");
  const [dc, setDc] = useState<number | undefined>(USUAL_DC);
  const [cost, setCost] = useState<(typeof PRICES)[number]>("action");
  const [edge, setEdge] = useState<(typeof EDGES)[number]>("neither");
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
    ...(isMaster && ruled),
  };

  return (
    <MoveForm {...table} move={move} label={`Roll ${titled(tested)}`}>
      <p className="soft">
        {isMaster
          ? "The DC is fixed before the die is rolled: 10 is easy, 15 medium and 20 hard."
          : "The game master says what the roll achieves, and what it costs."}
      </p>
      <div className="field-grid">
        <Select
          label="Skill or ability"
          value={tested}
          options={worded([...SKILLS, ...ABILITIES])}
          onChange={setTested}
        />
        {isMaster && <NumberField label="DC" required min={1} max={40} initial={USUAL_DC} onChange={setDc} />}
        {isMaster && <Select label="Edge" value={edge} options={worded(EDGES)} onChange={setEdge} />}
        {isMaster && table.scene.fight && (
          <Select
            label="Costs"
            value={cost}
            options={PRICES.map((each) => [each, COSTS[each]] as const)}
            onChange={setCost}
          />
        )}
      </div>
    </MoveForm>
  );
}
