import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Loaded } from "../../ui/Loaded";
import { Trouble } from "../../ui/messages";
import { pressedOnce } from "../../ui/singleClick";
import { named, numbered, Select } from "../../ui/forms/Select";
import { optionsQuery } from "../queries";
import type { Recruit } from "../types";
import { span, TOP_LEVEL } from "../format";
import { create, quickBuild, recruit, useArrival } from "../mutations";

/** A finished hero of any class, race and level at one press, for a campaign's party or for the user. */
export function ReadyMade({ campaignId }: { campaignId: string | null }) {
  const [level, setLevel] = useState(1);
  const [raceId, setRaceId] = useState("");
  const making = useArrival(async ({ class_id, race_id }: Recruit) =>
    campaignId
      ? recruit(campaignId, { class_id, race_id, level })
      : create({ blueprint: await quickBuild({ blueprint: { class_id, race_id }, level }) }),
  );

  return (
    <section className="stack" aria-label="Ready-made heroes">
      <h2>Ready-made heroes</h2>
      <p className="soft">Pick one, and every choice is made for you.</p>
      <Loaded query={useQuery(optionsQuery)} waiting="Opening the books">
        {({ classes, races }) => (
          <>
            <div className="field-row">
              <Select label="Level" value={level} options={numbered(span(1, TOP_LEVEL))} onChange={setLevel} />
              <Select label="Race" value={raceId} options={[["", "Their own"], ...named(races)]} onChange={setRaceId} />
            </div>
            {making.error && <Trouble message={making.error.message} />}
            <ul className="tiles">
              {classes.map(({ id, name, ready_made_name, ready_made_race_id }) => {
                const race = races.find((each) => each.id === (raceId || ready_made_race_id));
                const make = () => making.mutate({ class_id: id, race_id: race?.id });
                return (
                  <li key={id}>
                    <button className="tile" {...pressedOnce(make, !making.isPending)}>
                      <strong>{name}</strong> <span>{ready_made_name}</span>{" "}
                      <small>
                        {race?.name}, level {level}
                      </small>
                    </button>
                  </li>
                );
              })}
            </ul>
          </>
        )}
      </Loaded>
    </section>
  );
}
