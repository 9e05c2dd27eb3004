import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { sceneQuery } from "../api/queries";
import type { Campaign } from "../api/types";
import { historyQuery } from "../play/turnHistory";
import { Excerpt } from "../ui/Markdown";
import { useCampaignUrl } from "./useCampaignUrl";
import { summariseScene } from "./sceneSummary";

/** A card that shows where the last campaign was left. It fetches what the play page needs, so that opens at once. */
export function ContinueCard({ campaign }: { campaign: Campaign }) {
  const scene = useQuery(sceneQuery(campaign.id)).data;
  const turns = useQuery(historyQuery(campaign.id)).data;
  const told = turns?.findLast(({ final_response }) => final_response)?.final_response;

  return (
    <section className="card continue" aria-label="Where you left off">
      <h2>{campaign.title}</h2>
      <Excerpt text={told?.split("\n\n").at(-1) ?? campaign.description} />
      <footer className="row">
        <Link className="button primary" href={useCampaignUrl()(campaign)}>
          Continue
        </Link>
        <span className="soft">{summariseScene(scene)}</span>
      </footer>
    </section>
  );
}
