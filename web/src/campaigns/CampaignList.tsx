import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { sceneQuery } from "../api/queries";
import type { Campaign } from "../api/types";
import { useScope } from "../api/useScope";
import { formatTimestamp } from "../ui/format";
import { CampaignActions } from "./CampaignActions";
import { summariseScene } from "./sceneSummary";
import { useCampaignUrl } from "./useCampaignUrl";
import "./CampaignList.css";

// Each scene costs a request, and a long list of campaigns must not use up the rate limit.
const MOST_SCENES_READ = 12;

/** A list of links to campaigns. Campaigns that share a title also show their party and where it is. */
export function CampaignList({ label, campaigns }: { label: string; campaigns: Campaign[] }) {
  const canManage = useScope("rpg.campaigns.manage");
  const wayIn = useCampaignUrl();
  if (campaigns.length === 0) return null;
  const alike = campaigns.filter((one) => campaigns.some((other) => other !== one && other.title === one.title));
  return (
    <ul className="shelf" aria-label={label}>
      {campaigns.map((campaign) => (
        <li key={campaign.id}>
          <Link href={wayIn(campaign)}>
            <strong>{campaign.title}</strong>
            {alike.includes(campaign) ? (
              <CampaignDetails campaign={campaign} alike={alike} />
            ) : (
              <span>{campaign.description}</span>
            )}
            <small>{`${campaign.solo ? "Solo" : "A table"} · ${formatTimestamp(campaign.updated_at)}`}</small>
          </Link>
          {canManage && <CampaignActions campaign={campaign} />}
        </li>
      ))}
    </ul>
  );
}

function CampaignDetails({ campaign, alike }: { campaign: Campaign; alike: Campaign[] }) {
  const { id, title, created_at } = campaign;
  const enabled = alike.indexOf(campaign) < MOST_SCENES_READ;
  const scene = useQuery({ ...sceneQuery(id), enabled, refetchInterval: false, refetchOnWindowFocus: false }).data;
  const number = alike.filter((other) => other.title === title && other.created_at <= created_at).length;
  return (
    <span>
      {[`Game ${number}`, summariseScene(scene), `begun ${formatTimestamp(created_at)}`].filter(Boolean).join(" · ")}
    </span>
  );
}
