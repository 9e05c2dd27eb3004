import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { routes } from "../../app/routes";
import { api, unwrap } from "../../api/client";
import { useScope } from "../../api/useScope";
import { humanise } from "../../ui/format";
import { QueryResult } from "../../ui/Loaded";
import { Markdown } from "../../ui/Markdown";
import { Page } from "../../ui/Page";
import { NoteText } from "./NoteText";
import { SpoilerSwitch } from "./SpoilerSwitch";
import { useSpoilers } from "./useSpoilers";
import "./DmNotesPage.css";

/** The page of the DM's secret notes, which are not fetched until spoilers are shown. */
export default function DmNotesPage({ campaignId }: { campaignId: string }) {
  const mayRead = useScope("rpg.secrets.read");
  const { areShown } = useSpoilers(campaignId);
  return (
    <Page title="The DM’s notes">
      <p className="soft">
        The DM writes down the truth behind the story, who wants what and where it is heading.{" "}
        {mayRead ? "Reading them gives all that away." : "Only a game master can read them."}
      </p>
      {mayRead && <SpoilerSwitch campaignId={campaignId} what="The notes" isForHumanGm />}
      {mayRead && areShown && <Notes campaignId={campaignId} />}
      <Link href={routes.campaign(campaignId)}>Back to the story</Link>
    </Page>
  );
}

function Notes({ campaignId }: { campaignId: string }) {
  const params = { path: { campaign_id: campaignId } };
  const read = useQuery({
    queryKey: ["dm-notes", campaignId],
    queryFn: () => unwrap(api.GET("/api/v1/rpg/campaigns/{campaign_id}/dm-notes", { params })),
  });
  return (
    <QueryResult query={read} waiting="Looking behind the screen">
      {({ notes, revealed, story_so_far }) => (
        <>
          {Object.keys(notes).length === 0 && <p className="soft">The DM has written no notes yet.</p>}
          {Object.entries(notes).map(([key, text]) => (
            <article key={key} className="card dm-note" aria-label={humanise(key)}>
              <header className="row">
                <h2>{humanise(key)}</h2>
                {revealed.includes(key) && <span className="tag">revealed in play</span>}
              </header>
              <NoteText text={text} />
            </article>
          ))}
          {story_so_far && (
            <section className="stack" aria-label="The story so far">
              <h2>The story so far</h2>
              <small>The DM reads this summary in place of the oldest turns.</small>
              <Markdown text={story_so_far} />
            </section>
          )}
        </>
      )}
    </QueryResult>
  );
}
