import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Proposal } from "../../api/types";
import { formatTimestamp } from "../../ui/format";
import { QueryResult } from "../../ui/Loaded";
import { FieldList } from "../FieldList";
import { ProposalCard } from "./ProposalCard";
import { reviewedQuery } from "./queries";

const STEP = 25;
const LARGEST_PAGE = 1000;

export function ReviewedProposals({ campaignId }: { campaignId: string }) {
  const [count, setCount] = useState(STEP);
  const read = useQuery(reviewedQuery(campaignId, count));
  return (
    <QueryResult query={read} waiting="Fetching past reviews">
      {({ items, total }) => (
        <section className="stack" aria-label="Reviewed">
          {total === 0 && <p className="soft">Nothing yet. A proposal is kept here once it is applied or rejected.</p>}
          {items.map((proposal) => (
            <ProposalCard key={proposal.id} proposal={proposal}>
              <Review proposal={proposal} />
            </ProposalCard>
          ))}
          {total > items.length && count < LARGEST_PAGE && (
            <button onClick={() => setCount(count + STEP)}>Show older</button>
          )}
        </section>
      )}
    </QueryResult>
  );
}

function Review({ proposal: { reviewed_by, reviewed_at, review_notes, original_events } }: { proposal: Proposal }) {
  return (
    <>
      {reviewed_at && (
        <small>
          Reviewed by {reviewed_by}, {formatTimestamp(reviewed_at)}
        </small>
      )}
      {review_notes && <blockquote className="notice">{review_notes}</blockquote>}
      {original_events && (
        <details>
          <summary>As first proposed</summary>
          {original_events.map(({ event_type, event_payload }, index) => (
            <div key={index}>
              {event_type.endsWith(".removed") && <strong>Remove</strong>}
              <FieldList entry={event_payload} except={[]} />
            </div>
          ))}
        </details>
      )}
    </>
  );
}
