import { useEffect, useRef } from "react";
import type { Proposal, ProposalPage } from "../../api/types";
import { useLiveRefresh } from "../../api/useLiveRefresh";
import { useScope } from "../../api/useScope";
import { ErrorMessage } from "../../ui/messages";
import { nameOf } from "../entries";
import { ProposalCard, titleOf } from "./ProposalCard";
import { ReviewControls } from "./ReviewControls";
import { useReview } from "./mutations";

interface Props {
  campaignId: string;
  waiting: ProposalPage;
}

/** Lists the proposals that wait for review, the oldest first. */
export function PendingProposals({ campaignId, waiting: { items, total, last_event_sequence } }: Props) {
  const canReview = useScope("rpg.proposals.review");
  const reviewing = useReview(campaignId);
  const outcome = useRef<HTMLParagraphElement>(null);
  const reviewed = reviewing.data?.reviewed;
  const isStillListed = items.some(({ id }) => id === reviewing.variables?.proposal.id);
  useLiveRefresh("proposals", campaignId, last_event_sequence);

  // The button that had the focus is removed with its card, so the focus has to be moved.
  useEffect(() => {
    if (reviewed) outcome.current?.focus({ preventScroll: true });
  }, [reviewed]);

  return (
    <section className="stack" aria-label="Waiting">
      <p ref={outcome} className="soft" role="status" tabIndex={-1}>
        {reviewed && `${reviewed.status === "applied" ? "Applied" : "Rejected"}: ${titleOf(reviewed)}. `}
        {total === 0
          ? "Nothing is waiting. When a model, an MCP client or an import asks to change the story, it will appear here."
          : `${total} waiting, the oldest first. Nothing changes until it is applied.`}
      </p>
      {reviewing.error && !isStillListed && <ErrorMessage message={reviewing.error.message} />}
      {items.map((proposal) => (
        <ProposalCard key={proposal.id} proposal={proposal}>
          {proposal.conflicts.length > 0 && (
            <p className="trouble">{whyConflicted(proposal)} It can only be rejected.</p>
          )}
          {canReview && <ReviewControls proposal={proposal} reviewing={reviewing} />}
        </ProposalCard>
      ))}
      {total > items.length && <p className="soft">{total - items.length} more will show as these are reviewed.</p>}
    </section>
  );
}

/** Explains a proposal's conflicts in the server's words, with each entry's name in place of its id. */
function whyConflicted({ conflicts, changes }: Proposal): string {
  const named = conflicts.map((reason) => {
    for (const { section, entry_id, before, after } of changes) {
      const path = `${section}.${entry_id}`;
      if (reason.startsWith(`${path} has`)) return `“${nameOf(before ?? after, entry_id)}”${reason.slice(path.length)}`;
    }
    return reason;
  });
  return named.join(" ");
}
