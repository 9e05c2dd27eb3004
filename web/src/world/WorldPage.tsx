import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { addresses } from "../app/routes";
import { useScope } from "../api/useScope";
import { Loaded } from "../ui/Loaded";
import { Outdated } from "../ui/StaleWarning";
import { Page } from "../ui/Page";
import { Gazetteer } from "./WorldEntries";
import { worldQuery } from "./queries";

// No event tells a player that something has turned secret, nor anyone that a campaign was archived.
const PLAYER_POLL_MS = 5000;
const GM_POLL_MS = 30_000;

/** A campaign's people, places, quests, factions, clocks and notes. */
export default function WorldPage({ campaignId }: { campaignId: string }) {
  const refetchInterval = useScope("rpg.secrets.read") ? GM_POLL_MS : PLAYER_POLL_MS;
  const read = useQuery({ ...worldQuery(campaignId), refetchInterval });
  return (
    <Page title="World" isWide>
      <Outdated query={read} />
      <Loaded
        query={read}
        waiting="Unrolling the map"
        otherwise={<Link href={addresses.home}>Choose another campaign</Link>}
      >
        {(world) => <Gazetteer world={world} />}
      </Loaded>
    </Page>
  );
}
