import type { ReactNode } from "react";
import type { Proposal } from "../../api/types";
import { useSpoilers } from "../../play/spoilers/useSpoilers";
import { formatTimestamp } from "../../ui/format";
import { nameOf } from "../entries";
import { ChangeTable } from "./ChangeTable";

const SOURCES: Record<Proposal["source_type"], string> = {
  user: "A person",
  system: "The engine",
  model: "The model",
  mcp: "An MCP client",
  import: "An import",
};

/** The names of what a proposal touches. */
export function titleOf({ changes }: Proposal): string {
  return changes.map(({ before, after, entry_id }) => nameOf(before ?? after, entry_id)).join(", ");
}

function touchesASecret({ events, original_events, changes }: Proposal): boolean {
  const payloads = [...events, ...(original_events ?? [])].map(({ event_payload }) => event_payload);
  return [...payloads, ...changes.flatMap(({ before, after }) => [before, after])].some((entry) => entry?.secret);
}

/** Shows a proposal's source and changes. Its children are the review controls, or the finished review. */
export function ProposalCard({ proposal, children }: { proposal: Proposal; children: ReactNode }) {
  const { source_type, proposed_by, created_at, status, changes, original_events } = proposal;
  if (useSpoilers(proposal.campaign_id).hidesSecrets && touchesASecret(proposal)) {
    return (
      <article className="card soft" aria-label="A secret proposal">
        This proposal touches a secret, so it is behind “Show spoilers”.
      </article>
    );
  }
  return (
    <article className="card" aria-label={titleOf(proposal)}>
      <header className="row">
        <strong>{SOURCES[source_type]}</strong>
        <small>{`Proposed by ${proposed_by}, ${formatTimestamp(created_at)}`}</small>
        {status === "conflicted" && <span className="tag strong">Conflicted</span>}
        {status === "rejected" && <span className="tag">Rejected</span>}
        {status === "applied" && <span className="tag">{original_events ? "Edited and applied" : "Applied"}</span>}
      </header>
      {changes.map((change) => (
        <ChangeTable key={`${change.section}.${change.entry_id}`} change={change} />
      ))}
      {children}
    </article>
  );
}
