import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { routes } from "../app/routes";
import { campaignQuery } from "../api/queries";
import { useScope } from "../api/useScope";
import { journalUrl } from "../campaigns/ExportDialog";
import { SpoilerSwitch } from "../play/spoilers/SpoilerSwitch";
import { DownloadLink } from "../ui/DownloadLink";
import { QueryResult } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { optionsOf, Select } from "../ui/forms/fields";
import { MemoryReview, WaitingMemories } from "./MemoryReview";
import { NextSession } from "./NextSession";
import { sessionsQuery, type Session } from "./requests";
import { SessionRecap } from "./SessionRecap";

const STATUSES = { active: "In force", inactive: "Superseded or deactivated" };

export default function JournalPage({ campaignId }: { campaignId: string }) {
  const sessions = useQuery(sessionsQuery(campaignId));
  const isArchived = useQuery(campaignQuery(campaignId)).data?.archived ?? true;
  const canStart = useScope("rpg.sessions.manage") && !isArchived;
  return (
    <Page title="Journal">
      <SpoilerSwitch campaignId={campaignId} what="Secret facts, notes and memories" />
      <QueryResult
        query={sessions}
        waiting="Opening the journal"
        otherwise={<Link href={routes.home}>Choose another campaign</Link>}
      >
        {({ items }) => (
          <>
            {canStart && items.length > 0 && <NextSession campaignId={campaignId} />}
            <Recaps sessions={items} />
            <AllMemories campaignId={campaignId} />
            <DownloadLink href={journalUrl(campaignId)} name="journal.md">
              Download the story as Markdown
            </DownloadLink>
          </>
        )}
      </QueryResult>
    </Page>
  );
}

function Recaps({ sessions }: { sessions: Session[] }) {
  const [chosenId, setChosenId] = useState<string>();
  const session = sessions.find(({ id }) => id === chosenId) ?? sessions.at(-1);
  if (!session) return <p className="soft">No session has been played yet. Its recap will be here once one has.</p>;
  const options = sessions.map(({ id, title }) => [id, title] as const);
  return (
    <section className="stack" aria-label="Recap">
      <h2>Recap</h2>
      <Select label="Session" value={session.id} options={options} onChange={setChosenId} />
      <SessionRecap key={session.id} session={session} />
    </section>
  );
}

function AllMemories({ campaignId }: { campaignId: string }) {
  const [status, setStatus] = useState<keyof typeof STATUSES>("active");
  return (
    <section className="stack remembered" aria-label="Memories">
      <h2>Memories</h2>
      <WaitingMemories campaignId={campaignId} />
      <Select label="Show" value={status} options={optionsOf(STATUSES)} onChange={setStatus} />
      <MemoryReview campaignId={campaignId} title={STATUSES[status]} filter={{ status }} whenEmpty="None so far." />
    </section>
  );
}
