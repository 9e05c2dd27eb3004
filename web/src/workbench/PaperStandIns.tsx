import { useQuery } from "@tanstack/react-query";
import { optionsQuery } from "../characters/queries";
import { inclusiveRange } from "../characters/format";
import { ErrorMessage } from "../ui/messages";
import { namedOptions, numberOptions, Select } from "../ui/forms/fields";
import type { usePaperStandIns } from "./usePaperStandIns";

/** Asks for the class and the level of each hero on paper, whose attacks and spells the engine does not know. */
export function PaperStandIns({ heroes, standIns, onChange }: ReturnType<typeof usePaperStandIns>) {
  const { data, error } = useQuery({ ...optionsQuery, enabled: heroes.length > 0 });
  if (heroes.length === 0) return null;
  return (
    <>
      <small>
        For the odds, each hero on paper is played by a ready-made hero of their class and level, with their own armour
        class and hit points.
      </small>
      {heroes.map(({ id, name, standIn }) => {
        const chosen = standIn ?? { hero_id: id, class_id: "", level: standIns.at(-1)?.level ?? 1 };
        return (
          <div key={id} className="card combatants on-paper" role="group" aria-label={`Stand-in for ${name}`}>
            <strong>{name}</strong>
            <Select
              label="Class"
              value={chosen.class_id}
              options={[["", "Choose one"], ...namedOptions(data?.classes ?? [])]}
              onChange={(class_id) => onChange({ ...chosen, class_id })}
            />
            <Select
              label="Level"
              value={chosen.level ?? 1}
              options={numberOptions(inclusiveRange(1, 20))}
              onChange={(level) => onChange({ ...chosen, level })}
            />
          </div>
        );
      })}
      {error && <ErrorMessage message={error.message} />}
    </>
  );
}
