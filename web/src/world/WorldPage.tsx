import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { routes } from "../app/routes";
import { useScope } from "../api/useScope";
import { QueryResult } from "../ui/Loaded";
import { StaleWarning } from "../ui/StaleWarning";
import { Page } from "../ui/Page";
import { WorldEntries } from "./WorldEntries";
import { worldQuery } from "./queries";

// No event tells a player that something has turned secret, nor anyone that a campaign was archived.
const PLAYER_POLL_MS = 5000;
const GM_POLL_MS = 30_000;

/** The page of a campaign's people, places, quests, factions, clocks and notes. */
export default function WorldPage({ campaignId }: { campaignId: string }) {
  const refetchInterval = useScope("rpg.secrets.read") ? GM_POLL_MS : PLAYER_POLL_MS;
  const read = useQuery({ ...worldQuery(campaignId), refetchInterval });
  return (
    <Page title="World" isWide>
      <StaleWarning query={read} />
      <QueryResult
        query={read}
        waiting="Unrolling the map"
        otherwise={<Link href={routes.home}>Choose another campaign</Link>}
      >
        {(world) => <WorldEntries world={world} />}
      </QueryResult>
    </Page>
  );
}
