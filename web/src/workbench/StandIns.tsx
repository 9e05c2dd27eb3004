import { useQuery } from "@tanstack/react-query";
import type { Schemas } from "../api/types";
import { optionsQuery } from "../characters/queries";
import { ErrorMessage } from "../ui/messages";
import { rowKey, singleClick } from "../ui/singleClick";
import { namedOptions, numberOptions, Select } from "../ui/forms/fields";

export type StandIn = Schemas["StandIn"];

const LEVELS = numberOptions(Array.from({ length: 20 }, (_, index) => index + 1));
const MOST = 12;

/** The fields for stand-ins: heroes known only by class and level, who join the party in the simulation. */
export function StandIns({ standIns, onChange }: { standIns: StandIn[]; onChange: (standIns: StandIn[]) => void }) {
  const { data, error } = useQuery({ ...optionsQuery, enabled: standIns.length > 0 });
  const add = () => onChange([...standIns, { class_id: "fighter", level: standIns.at(-1)?.level ?? 1 }]);
  return (
    <>
      {standIns.map((standIn, place) => {
        const revise = (changes: Partial<StandIn>) => onChange(standIns.with(place, { ...standIn, ...changes }));
        return (
          <div
            key={rowKey(standIns, place)}
            className="card combatants"
            role="group"
            aria-label={`Stand-in ${place + 1}`}
          >
            <Select
              label="Stand-in"
              value={standIn.class_id}
              options={namedOptions(data?.classes ?? [])}
              onChange={(class_id) => revise({ class_id })}
            />
            <Select label="Level" value={standIn.level ?? 1} options={LEVELS} onChange={(level) => revise({ level })} />
            <button type="button" className="plain" {...singleClick(() => onChange(standIns.toSpliced(place, 1)))}>
              Remove
            </button>
          </div>
        );
      })}
      {error && <ErrorMessage message={error.message} />}
      <div className="row">
        <button type="button" className="chip" {...singleClick(add, standIns.length < MOST)}>
          Add a stand-in
        </button>
        <small>A hero by class and level, who joins the party for the odds only.</small>
      </div>
    </>
  );
}
