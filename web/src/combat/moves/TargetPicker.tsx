import { useId } from "react";
import { formatHealth } from "../creatures";
import { toggleItem } from "../terms";
import type { Creature } from "../types";

interface Props {
  creatures: Creature[];
  /** The ids of the legal targets. The rest can be picked too, so that the referee can say why they are not legal. */
  legal: string[];
  most: number;
  /** Whether one creature can be picked several times, as for darts and rays. */
  repeats?: boolean;
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

/** Picks one target, several, or a count for each. */
export function TargetPicker({ creatures, legal, most, repeats, chosen, onChange }: Props) {
  const group = useId();
  const isCounted = repeats && most > 1;
  const legend = isCounted ? `Share out ${most} among the targets` : most === 1 ? "Target" : `Targets, up to ${most}`;
  const rank = ({ id, side }: Creature) => (legal.includes(id) ? 0 : 2) + (side === "foes" ? 0 : 1);

  function inputFor(id: string) {
    if (isCounted) {
      const count = (times: number) =>
        onChange([...toggleItem(chosen, id, false), ...Array.from({ length: Math.min(times, most) }, () => id)]);
      return (
        <input
          type="number"
          min={0}
          max={most}
          placeholder="0"
          value={chosen.filter((each) => each === id).length || ""}
          onChange={({ target }) => count(Number(target.value))}
        />
      );
    }
    return (
      <input
        type={most === 1 ? "radio" : "checkbox"}
        name={group}
        checked={chosen.includes(id)}
        onChange={({ target }) => onChange(most === 1 ? [id] : toggleItem(chosen, id, target.checked))}
      />
    );
  }

  return (
    <fieldset className="field-group">
      <legend>{legend}</legend>
      {[...creatures]
        .sort((a, b) => rank(a) - rank(b))
        .map((creature) => (
          <label key={creature.id} className={isCounted ? "dart-count" : "check"}>
            {inputFor(creature.id)}
            <span>
              {creature.name}{" "}
              <span className="soft">{`${formatHealth(creature)}${legal.includes(creature.id) ? "" : ", not possible now"}`}</span>
            </span>
          </label>
        ))}
    </fieldset>
  );
}
