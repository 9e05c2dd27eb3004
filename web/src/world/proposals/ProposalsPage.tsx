import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { routes } from "../../app/routes";
import { useScope } from "../../api/useScope";
import { SpoilerSwitch } from "../../play/spoilers/SpoilerSwitch";
import { QueryResult } from "../../ui/Loaded";
import { StaleWarning } from "../../ui/StaleWarning";
import { Page } from "../../ui/Page";
import { AuthorityForm } from "./AuthorityForm";
import { PendingProposals } from "./PendingProposals";
import { pendingQuery } from "./queries";
import { ReviewedProposals } from "./ReviewedProposals";

/** The page of changes that models and other programs propose, with the settings for who skips review. */
export default function ProposalsPage({ campaignId }: { campaignId: string }) {
  const read = useQuery(pendingQuery(campaignId));
  const canManage = useScope("rpg.campaigns.manage");
  const [isPastShown, setPastShown] = useState(false);

  return (
    <Page title="Proposals">
      <SpoilerSwitch campaignId={campaignId} what="Proposals that touch a secret" />
      <StaleWarning query={read} />
      <QueryResult
        query={read}
        waiting="Opening the inbox"
        otherwise={<Link href={routes.home}>Choose another campaign</Link>}
      >
        {(waiting) => (
          <>
            <PendingProposals campaignId={campaignId} waiting={waiting} />
            <div className="row">
              <button aria-expanded={isPastShown} onClick={() => setPastShown(!isPastShown)}>
                Reviewed proposals
              </button>
            </div>
            {isPastShown && <ReviewedProposals campaignId={campaignId} />}
            {canManage && (
              <section className="stack" aria-label="Authority">
                <h2>Who may skip review</h2>
                <AuthorityForm campaignId={campaignId} />
              </section>
            )}
          </>
        )}
      </QueryResult>
    </Page>
  );
}
