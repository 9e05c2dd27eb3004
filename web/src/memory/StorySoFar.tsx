import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import { routes } from "../app/routes";
import { loadStored, saveStored } from "../ui/storage";
import { Markdown } from "../ui/Markdown";
import { storySoFarQuery } from "./requests";
import "./journal.css";

const AWAY_MS = 30 * 60_000;

/** Scrolls to the card, which loads after the story has set its scroll position. */
function bringIntoView(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: "start" });
}

/** Shows the story so far if this browser has not had the campaign open lately. It goes once a turn is played. */
export function StorySoFar({ campaignId, lastTurnId }: { campaignId: string; lastTurnId: string | undefined }) {
  const name = `last-seen:${campaignId}`;
  const [arrival] = useState(() => ({ lastTurnId, wasAway: !(Date.now() - Number(loadStored(name)) < AWAY_MS) }));
  const [isDismissed, setDismissed] = useState(false);
  const isShown = arrival.wasAway && arrival.lastTurnId === lastTurnId && !isDismissed;
  const previously = useQuery({ ...storySoFarQuery(campaignId), enabled: isShown }).data;
  useEffect(() => saveStored(name, Date.now()), [name, lastTurnId]);

  if (!isShown || !previously?.text) return null;
  return (
    <section className="card previously" aria-label="Previously" ref={bringIntoView}>
      <h2>Previously</h2>
      <Markdown text={previously.text} />
      {previously.open_quests.length > 0 && <p className="soft">Still to do: {previously.open_quests.join("; ")}</p>}
      <footer className="row">
        <Link href={routes.journal(campaignId)}>Open the journal</Link>
        <button className="plain" onClick={() => setDismissed(true)}>
          Hide
        </button>
      </footer>
    </section>
  );
}
