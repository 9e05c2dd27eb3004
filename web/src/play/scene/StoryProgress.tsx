import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { Link } from "wouter";
import { routes } from "../../app/routes";
import { agreementQuery, formatSpending } from "../../campaigns/adventures/requests";
import { FIFTH_EDITION, type Scene } from "../../api/types";
import { useScope } from "../../api/useScope";
import { Clock } from "../../world/Clock";
import { formatGameTime, formatTimeLeft } from "./gameTime";

/** Shows the party's clocks and deadlines, its unsolved mysteries, and any edge that it has gained. */
export function StoryProgress({ scene }: { scene: Scene }) {
  const { time, mysteries, edge } = scene;
  // Outside 5e the sheets' panel has the clocks, but not their deadlines.
  const clocks = scene.clocks.filter(({ due }) => due !== null || scene.adapter_key === FIFTH_EDITION);
  return (
    <>
      {edge && (
        <section aria-label="Edge">
          <h2>Edge</h2>
          <p className="soft">{edge}, so your next check here has advantage.</p>
        </section>
      )}
      {clocks.length > 0 && (
        <section aria-label="Time">
          <h2>Time</h2>
          {clocks.map(({ id, name, filled, segments, due }) => (
            <div key={id}>
              <h3>{name}</h3>
              {segments > 0 && <Clock filled={filled} segments={segments} />}
              {due && <p className="soft">{`${formatTimeLeft(due, time)} · ${formatGameTime(due)}`}</p>}
            </div>
          ))}
        </section>
      )}
      {mysteries.length > 0 && (
        <section aria-label="Open questions">
          <h2>Open questions</h2>
          {mysteries.map((question) => (
            <p key={question}>{question}</p>
          ))}
        </section>
      )}
    </>
  );
}

/** Links to session zero and the DM's notes, with the model's token total, which is refetched after each turn. */
export function SessionLinks({ campaignId, lastTurnId }: { campaignId: string; lastTurnId: string | undefined }) {
  const { data, refetch } = useQuery(agreementQuery(campaignId));
  const mayReadNotes = useScope("rpg.secrets.read");
  useEffect(() => {
    if (lastTurnId) void refetch();
  }, [lastTurnId, refetch]);

  return (
    <section aria-label="This table">
      <h2>This table</h2>
      {data && data.spent.model_calls > 0 && <p className="soft">{formatSpending(data)}</p>}
      <Link href={routes.sessionZero(campaignId)}>Session zero</Link>
      {mayReadNotes && <Link href={routes.dmNotes(campaignId)}>The DM’s notes (spoilers)</Link>}
    </section>
  );
}
