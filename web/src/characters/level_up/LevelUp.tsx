import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { Link, useSearchParams } from "wouter";
import { routes } from "../../app/routes";
import { Checkbox, Select } from "../../ui/forms/fields";
import { QueryResult } from "../../ui/Loaded";
import { ErrorMessage } from "../../ui/messages";
import { singleClick } from "../../ui/singleClick";
import { useStoredState } from "../../ui/hooks/useStoredState";
import { Choices, LevelFeatures, PreparedSpells, useDropStalePicks } from "../choices/Choices";
import { FaultList } from "../choices/FaultList";
import { levelUpQuery } from "../queries";
import { usePermissions } from "../usePermissions";
import type { Character, LevelUpRequest, Picks } from "../types";
import { inclusiveRange, MAX_LEVEL } from "../format";
import { changes, useChangeCharacter } from "../mutations";
import { SheetDiff } from "./SheetDiff";
import { AbilityImprovements } from "./AbilityImprovements";

const FIXED = 0;
const ROLLED = -1;

/** Takes the next level, or changes earlier ones. A player who came from the story is led back to it. */
export function LevelUp({ character }: { character: Character }) {
  const { name, level, sheet } = character;
  const [firstLevel] = useState(level);
  const [query] = useSearchParams();
  const storyId = query.get("from") === "play" ? character.campaign_id : null;
  const isDone = storyId !== null && level > firstLevel && !character.has_earned_a_level;
  const news = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (level > firstLevel) news.current?.focus();
  }, [level, firstLevel]);
  return (
    <>
      <p ref={news} role="status" className="good-news levelled" tabIndex={-1}>
        {level > firstLevel && `${name} is now level ${level}, with ${sheet.max_hp.value} hit points.`}
      </p>
      {storyId && (
        <p>
          <Link className={isDone ? "button primary" : undefined} href={routes.campaign(storyId)}>
            Back to the story
          </Link>
        </p>
      )}
      {isDone ? null : level < MAX_LEVEL ? (
        <NextLevel key={level} character={character} />
      ) : (
        <p>There is no level above {MAX_LEVEL}.</p>
      )}
      <AbilityImprovements character={character} />
    </>
  );
}

function NextLevel({ character }: { character: Character }) {
  const { id, campaign_id, has_earned_a_level, sheet, plan } = character;
  const level = character.level + 1;
  const cache = useQueryClient();
  const { canRewrite } = usePermissions(character);
  const [kept, keep] = useStoredState<LevelUpRequest>(`level-up:${campaign_id ?? ""}:${id}:${level}`);
  const request = { milestone: campaign_id === null, ...kept };
  const change = (changed: LevelUpRequest) => keep({ ...request, ...changed });
  const pick = (picks: Picks) => change({ picks: { ...request.picks, ...picks } });

  const read = useQuery(levelUpQuery(character, request));
  useDropStalePicks(read.isPlaceholderData ? undefined : read.data?.faults, (at, picks) => {
    if (at === level) pick(picks);
  });
  const applying = useChangeCharacter(character, (it, body: LevelUpRequest) =>
    changes.levelUp(it, body).then(() => keep(null)),
  );
  const suggesting = useMutation({
    mutationFn: () => cache.query(levelUpQuery(character, { ...request, suggest: true })),
    onSuccess: ({ picks, preparation }) =>
      change({ picks: { ...request.picks, ...picks }, prepared: preparation?.prepared }),
  });
  const error = applying.error ?? suggesting.error;
  const hitPoints: [number, string][] = [
    [FIXED, `Take the fixed ${sheet.hit_die / 2 + 1}`],
    [ROLLED, `Roll a d${sheet.hit_die} for me`],
    ...inclusiveRange(1, sheet.hit_die).map((face): [number, string] => [face, `I rolled ${face}`]),
  ];

  return (
    <QueryResult
      query={read}
      waiting="Looking ahead"
      otherwise={kept && <button onClick={() => keep(null)}>Start again</button>}
    >
      {(preview) => (
        <div className="with-aside">
          <section className="stack" aria-label={`Level ${level}`}>
            <h2>Level {level}</h2>
            {level in plan && <p className="notice">Your plan has filled this in. You can still change anything.</p>}
            <LevelFeatures level={preview} />
            <Choices choices={preview.choices} picks={request.picks ?? {}} onChange={pick} />
            {preview.preparation && (
              <PreparedSpells
                preparation={preview.preparation}
                prepared={request.prepared ?? preview.preparation.prepared}
                onChange={(prepared) => change({ prepared })}
              />
            )}
            <div className="field-row">
              <Select
                label="Hit points"
                value={request.roll_hit_points ? ROLLED : (request.hit_die ?? FIXED)}
                options={hitPoints}
                onChange={(way) => change({ roll_hit_points: way === ROLLED, hit_die: way > 0 ? way : null })}
              />
            </div>
            {request.roll_hit_points && (
              <small>The die is rolled when you level up. The preview has the fixed value.</small>
            )}
            {!has_earned_a_level && canRewrite && (
              <Checkbox
                label="Take it as a milestone"
                detail="Without the experience that it would take."
                checked={request.milestone}
                onChange={(milestone) => change({ milestone })}
              />
            )}
          </section>
          <aside className="stack" aria-label="Preview">
            {preview.after && <SheetDiff before={preview.before} after={preview.after} />}
            <FaultList faults={preview.faults} />
            {error && <ErrorMessage message={error.message} />}
            <div className="row">
              <button
                className="primary"
                {...singleClick(() => applying.mutate(request), preview.valid && !applying.isPending)}
              >
                Level up to {level}
              </button>
              {preview.faults.some(({ owed }) => owed) && (
                <button {...singleClick(() => suggesting.mutate(), !suggesting.isPending)}>
                  Choose the rest for me
                </button>
              )}
            </div>
          </aside>
        </div>
      )}
    </QueryResult>
  );
}
