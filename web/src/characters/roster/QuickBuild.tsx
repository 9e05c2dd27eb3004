import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { QueryResult } from "../../ui/Loaded";
import { ErrorMessage } from "../../ui/messages";
import { singleClick } from "../../ui/singleClick";
import { namedOptions, numberOptions, Select } from "../../ui/forms/fields";
import { optionsQuery } from "../queries";
import type { Recruit } from "../types";
import { inclusiveRange, MAX_LEVEL } from "../format";
import { createCharacter, quickBuild, recruit, useCreateCharacter } from "../mutations";

/** Builds a finished hero of any class, race and level in one click, for a campaign's party or for the user. */
export function QuickBuild({ campaignId }: { campaignId: string | null }) {
  const [level, setLevel] = useState(1);
  const [raceId, setRaceId] = useState("");
  const making = useCreateCharacter(async ({ class_id, race_id }: Recruit) =>
    campaignId
      ? recruit(campaignId, { class_id, race_id, level })
      : createCharacter({ blueprint: await quickBuild({ blueprint: { class_id, race_id }, level }) }),
  );

  return (
    <section className="stack" aria-label="Ready-made heroes">
      <h2>Ready-made heroes</h2>
      <p className="soft">Pick one, and every choice is made for you.</p>
      <QueryResult query={useQuery(optionsQuery)} waiting="Opening the books">
        {({ classes, races }) => (
          <>
            <div className="field-row">
              <Select
                label="Level"
                value={level}
                options={numberOptions(inclusiveRange(1, MAX_LEVEL))}
                onChange={setLevel}
              />
              <Select
                label="Race"
                value={raceId}
                options={[["", "Their own"], ...namedOptions(races)]}
                onChange={setRaceId}
              />
            </div>
            {making.error && <ErrorMessage message={making.error.message} />}
            <ul className="tiles">
              {classes.map(({ id, name, ready_made_name, ready_made_race_id }) => {
                const race = races.find((each) => each.id === (raceId || ready_made_race_id));
                const make = () => making.mutate({ class_id: id, race_id: race?.id });
                return (
                  <li key={id}>
                    <button className="tile" {...singleClick(make, !making.isPending)}>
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
      </QueryResult>
    </section>
  );
}
