import { useQuery } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { routes } from "../../app/routes";
import { turnQuery } from "../../api/queries";
import type { Turn } from "../../api/types";
import { MemoryReview } from "../../memory/MemoryReview";
import { BEGIN } from "../turnAttempt";
import { SpoilerSwitch } from "../spoilers/SpoilerSwitch";
import { useSpoilers } from "../spoilers/useSpoilers";
import { PlayerInput } from "../story/PlayerInput";
import { Dialog } from "../../ui/Dialog";
import { formatTimestamp, pluralise } from "../../ui/format";
import { QueryResult } from "../../ui/Loaded";
import { EventEntry } from "./entries";
import { Timeline } from "./Timeline";
import { withoutSpoilers } from "./withoutSpoilers";
import "./AuditDrawer.css";

const MOST_MEMORIES = 100;

/** A drawer that shows how one turn was played, with its raw log events a click away. */
export default function AuditDrawer({ campaignId, turnId }: { campaignId: string; turnId: string }) {
  const [, navigate] = useLocation();
  const turn = useQuery(turnQuery(campaignId, turnId));
  const { hidesSecrets } = useSpoilers(campaignId);
  return (
    <Dialog
      shape="drawer"
      title={turn.data ? `Audit of turn ${turn.data.number}` : "Audit"}
      onClose={() => navigate(routes.campaign(campaignId), { replace: true })}
    >
      <QueryResult query={turn} waiting="Reading the record">
        {(audited) => <Audit turn={hidesSecrets ? withoutSpoilers(audited) : audited} />}
      </QueryResult>
    </Dialog>
  );
}

function Audit({ turn }: { turn: Turn }) {
  const { memory_operations, events } = turn.audit;
  const dm = turn.dm === "client" ? "an AI client as the DM" : `${turn.mode} mode`;
  const touched = [...new Set(memory_operations.flatMap(({ memory_ids }) => memory_ids))].slice(0, MOST_MEMORIES);
  return (
    <div className="audit stack">
      <div>
        {turn.action === BEGIN ? (
          <p>The DM opens the story.</p>
        ) : (
          turn.input && <PlayerInput text={turn.input} intent={turn.intent} />
        )}
        <small>{[turn.abandoned ? "undone" : turn.status, dm, formatTimestamp(turn.created_at)].join(" · ")}</small>
      </div>
      <SpoilerSwitch
        campaignId={turn.campaign_id}
        what="Prompts, replies, the details of tool calls and the log’s events"
      />
      <Timeline turn={turn} />
      {touched.length > 0 && (
        <details className="further">
          <summary>Correct or pin these memories</summary>
          <MemoryReview
            campaignId={turn.campaign_id}
            title="This turn's memories"
            filter={{ status: "any", id: touched }}
          />
        </details>
      )}
      {events.length > 0 && (
        <details className="further">
          <summary>{pluralise(events.length, "event")} in the log</summary>
          <section aria-label="Events">
            {events.map((event) => (
              <EventEntry key={event.sequence} event={event} />
            ))}
          </section>
        </details>
      )}
    </div>
  );
}
