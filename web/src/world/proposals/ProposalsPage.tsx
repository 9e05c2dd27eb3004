import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { addresses } from "../../app/routes";
import { useScope } from "../../api/useScope";
import { SpoilerSwitch } from "../../play/spoilers/SpoilerSwitch";
import { Loaded } from "../../ui/Loaded";
import { Outdated } from "../../ui/StaleWarning";
import { Page } from "../../ui/Page";
import { AuthorityForm } from "./AuthorityForm";
import { Inbox } from "./PendingProposals";
import { waitingQuery } from "./queries";
import { Reviewed } from "./ReviewedProposals";

/** What models and other programs ask to change, and who need not ask. */
export default function ProposalsPage({ campaignId }: { campaignId: string }) {
  const read = useQuery(waitingQuery(campaignId));
  const canManage = useScope("rpg.campaigns.manage");
  const [isPastShown, setPastShown] = useState(false);

  return (
    <Page title="Proposals">
      <SpoilerSwitch campaignId={campaignId} what="Proposals that touch a secret" />
      <Outdated query={read} />
      <Loaded
        query={read}
        waiting="Opening the inbox"
        otherwise={<Link href={addresses.home}>Choose another campaign</Link>}
      >
        {(waiting) => (
          <>
            <Inbox campaignId={campaignId} waiting={waiting} />
            <div className="row">
              <button aria-expanded={isPastShown} onClick={() => setPastShown(!isPastShown)}>
                Reviewed proposals
              </button>
            </div>
            {isPastShown && <Reviewed campaignId={campaignId} />}
            {canManage && (
              <section className="stack" aria-label="Authority">
                <h2>Who may skip review</h2>
                <AuthorityForm campaignId={campaignId} />
              </section>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
