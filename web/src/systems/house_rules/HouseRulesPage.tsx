import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { routes } from "../../app/routes";
import { campaignQuery, sceneQuery } from "../../api/queries";
import { FIFTH_EDITION, type Campaign } from "../../api/types";
import { useLiveRefresh } from "../../api/useLiveRefresh";
import { useScope } from "../../api/useScope";
import { systemInPlayQuery } from "../queries";
import type { SystemInPlay } from "../types";
import { QueryResult } from "../../ui/Loaded";
import { StaleWarning } from "../../ui/StaleWarning";
import { Page } from "../../ui/Page";
import { optionsOf } from "../../ui/forms/fields";
import { CopyRules } from "./CopyRules";
import { houseRulesQuery, type Arc, type HouseRule } from "./requests";
import { HouseRuleCard } from "./HouseRuleCard";
import { HouseRuleEditor } from "./HouseRuleEditor";
import { StoryArc } from "./StoryArc";
import { CampaignSystem } from "./CampaignSystem";
import { SCOPES } from "./terms";
import "../../world/EntryCard.css";
import "../../world/WorldEntries.css";
import "./houseRules.css";

/** The page for a campaign's game system, its story arc and its house rules. */
export default function HouseRulesPage({ campaignId }: { campaignId: string }) {
  const campaignRead = useQuery(campaignQuery(campaignId));
  const systemRead = useQuery(systemInPlayQuery(campaignId));
  const houseRead = useQuery(houseRulesQuery(campaignId));
  const loading = {
    waiting: "Finding the house rules",
    otherwise: <Link href={routes.home}>Choose another campaign</Link>,
  };
  return (
    <Page title="House rules" isWide>
      <StaleWarning query={houseRead} />
      <QueryResult query={campaignRead} {...loading}>
        {(campaign) => (
          <QueryResult query={systemRead} {...loading}>
            {(inPlay) => (
              <QueryResult query={houseRead} {...loading}>
                {(house) => <HouseRules campaign={campaign} inPlay={inPlay} {...house} />}
              </QueryResult>
            )}
          </QueryResult>
        )}
      </QueryResult>
    </Page>
  );
}

interface Props {
  campaign: Campaign;
  inPlay: SystemInPlay;
  rules: HouseRule[];
  arc: Arc | null;
}

function HouseRules({ campaign, inPlay, rules, arc }: Props) {
  const campaignId = campaign.id;
  const [subject, setSubject] = useState<{ rule?: HouseRule }>();
  const [isCopying, setCopying] = useState(false);
  const canEdit = useScope("rpg.campaigns.manage") && !campaign.archived;
  // The query key extends the world's, so that the scene is refreshed with the rules when the log grows.
  const scene = useQuery({ ...sceneQuery(campaignId), queryKey: ["world", campaignId, "scene"] }).data;
  useLiveRefresh("world", campaignId, campaign.last_event_sequence);
  const present: Partial<Record<HouseRule["scope"], string | null>> = {
    scene: scene && (scene.place?.id ?? null),
    story: arc?.id ?? null,
  };

  return (
    <>
      <p className="soft">
        <strong>{campaign.title}.</strong> Among rules with the same kind of effect, the shortest-lived wins. A roll
        card names each that touched it.
      </p>
      <div className="house-setting">
        <CampaignSystem campaignId={campaignId} inPlay={inPlay} canEdit={canEdit} />
        <StoryArc campaignId={campaignId} arc={arc} canEdit={canEdit} />
      </div>
      {canEdit && (
        <div className="row">
          <button className="primary" onClick={() => setSubject({})}>
            New house rule
          </button>
          <button onClick={() => setCopying(true)}>Copy between campaigns</button>
        </div>
      )}
      {rules.length === 0 && <p>There is no house rule yet.</p>}
      {optionsOf(SCOPES).map(([scope, title]) => {
        const found = rules.filter((rule) => rule.scope === scope);
        if (found.length === 0) return null;
        return (
          <section key={scope} className="world-section" aria-label={title}>
            <header>
              <h2>{title}</h2>
            </header>
            {found.map((rule) => (
              <HouseRuleCard
                key={rule.id}
                campaignId={campaignId}
                rule={rule}
                present={scope === "story" && arc && rule.scope_id === arc.name ? arc.name : present[scope]}
                isFifthEdition={inPlay.adapter_key === FIFTH_EDITION}
                onEdit={canEdit ? () => setSubject({ rule }) : undefined}
              />
            ))}
          </section>
        );
      })}
      {subject && (
        <HouseRuleEditor campaignId={campaignId} inPlay={inPlay} {...subject} onClose={() => setSubject(undefined)} />
      )}
      {isCopying && <CopyRules campaignId={campaignId} onClose={() => setCopying(false)} />}
    </>
  );
}
