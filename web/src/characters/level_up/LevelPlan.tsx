import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { QueryResult } from "../../ui/Loaded";
import { ErrorMessage } from "../../ui/messages";
import { singleClick } from "../../ui/singleClick";
import { useStoredState } from "../../ui/hooks/useStoredState";
import { Choices, LevelFeatures, useDropStalePicks } from "../choices/Choices";
import { FaultList } from "../choices/FaultList";
import { planQuery } from "../queries";
import type { Character, Picks } from "../types";
import { formatIds, inclusiveRange, MAX_LEVEL } from "../format";
import { changes, useChangeCharacter } from "../mutations";

type PicksByLevel = Record<string, Picks>;

/** Edits the choices planned for future levels, which prefill each level up. */
export function LevelPlan({ character }: { character: Character }) {
  if (character.level >= MAX_LEVEL) return <p>There is no level left to plan.</p>;
  return <Planner key={character.level} character={character} />;
}

function Planner({ character }: { character: Character }) {
  const first = character.level + 1;
  const [level, setLevel] = useState(first);
  const [unsaved, keep] = useStoredState<PicksByLevel>(`plan:${character.campaign_id ?? ""}:${character.id}`);
  const plan = prunePlan(unsaved ?? character.plan, first);
  const read = useQuery(planQuery(character, plan, level));
  const saving = useChangeCharacter(character, changes.plan);
  const pick = (at: number, picks: Picks) => keep({ ...plan, [at]: { ...plan[at], ...picks } });
  const save = () => saving.mutate({ plan }, { onSuccess: () => keep(null) });
  useDropStalePicks(read.isPlaceholderData ? undefined : read.data?.faults, pick);

  return (
    <div className="with-aside">
      <section className="stack" aria-label="Plan">
        <p className="soft">Choose now, and each level-up is filled in when it comes. Anything may be left open.</p>
        <div className="row" role="group" aria-label="Level to plan">
          Level
          {inclusiveRange(first, MAX_LEVEL).map((each) => (
            <button key={each} className="chip" aria-pressed={each === level} onClick={() => setLevel(each)}>
              {each}
            </button>
          ))}
        </div>
        <QueryResult query={read} waiting="Looking ahead">
          {(preview) => (
            <section key={preview.level} className="stack" aria-label={`Level ${preview.level}`}>
              <LevelFeatures level={preview} />
              {preview.choices.length === 0 && <p>Level {preview.level} has nothing to choose.</p>}
              <Choices
                choices={preview.choices.map((choice) => ({ ...choice, picked: [] }))}
                picks={plan[preview.level] ?? {}}
                onChange={(picks) => pick(preview.level, picks)}
              />
            </section>
          )}
        </QueryResult>
      </section>
      <aside className="stack" aria-label="The plan so far">
        <div className="card">
          <h3>The plan so far</h3>
          {Object.keys(plan).length === 0 && <small>Nothing is planned.</small>}
          <dl className="facts">
            {Object.entries(plan).map(([at, picks]) => (
              <div key={at}>
                <dt>Level {at}</dt>
                <dd>{summary(picks)}</dd>
              </div>
            ))}
          </dl>
        </div>
        <FaultList faults={read.data?.faults ?? []} onVisit={(fault) => setLevel(fault.level ?? level)} />
        {saving.error && <ErrorMessage message={saving.error.message} />}
        <div className="row">
          <button className="primary" {...singleClick(save, unsaved !== null && !saving.isPending)}>
            Save the plan
          </button>
          {level in plan && (
            <button className="plain" onClick={() => keep({ ...plan, [level]: {} })}>
              Clear level {level}
            </button>
          )}
        </div>
        <small role="status">{unsaved ? "Not saved yet." : saving.isSuccess && "The plan is saved."}</small>
      </aside>
    </div>
  );
}

/** Removes empty choices, empty levels and levels already reached from a plan. */
function prunePlan(plan: PicksByLevel, first: number): PicksByLevel {
  const levels = Object.entries(plan).map(
    ([at, picks]) => [at, Object.entries(picks).filter(([, ids]) => ids.length > 0)] as const,
  );
  const kept = levels.filter(([at, picks]) => Number(at) >= first && picks.length > 0);
  return Object.fromEntries(kept.map(([at, picks]) => [at, Object.fromEntries(picks)]));
}

function summary(picks: Picks): string {
  return Object.entries(picks)
    .map(([key, ids]) => (key.startsWith("forget:") ? `Give up ${formatIds(ids)}` : formatIds(ids)))
    .join("; ");
}
