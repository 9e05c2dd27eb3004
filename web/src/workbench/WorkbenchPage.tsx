import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { routes } from "../app/routes";
import { useScope } from "../api/useScope";
import { QueryResult } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { optionsOf } from "../ui/forms/fields";
import { EncounterTab } from "./EncounterTab";
import { NpcTab, ShopTab } from "./npcAndShopTabs";
import { ResultHistory } from "./ResultHistory";
import { LootTab } from "./LootTab";
import { resultQuery, type Result } from "./requests";
import "./workbench.css";

const TABS = { loot: "Loot", encounter: "Encounter", npc: "NPC", shop: "Shop" };

interface Props {
  campaignId: string;
  tab?: string;
  resultId?: string;
}

/** The GM's prep page, with a tab for each generator and a list of earlier results. */
export default function WorkbenchPage({ campaignId, tab = "loot", resultId }: Props) {
  const isAllowed = useScope("rpg.workbench");
  const read = useQuery({ ...resultQuery(campaignId, resultId ?? ""), enabled: isAllowed && resultId !== undefined });
  if (!isAllowed) return <Page title="Workbench">Only the game master can use the workbench.</Page>;
  const shown = (result?: Result) => <Tab campaignId={campaignId} tab={tab} result={result} />;
  return (
    <Page title="Workbench" isWide>
      <nav className="tabs" aria-label="Tools">
        {optionsOf(TABS).map(([each, label]) => (
          <Link key={each} href={routes.workbench(campaignId, each)} aria-current={each === tab ? "page" : undefined}>
            {label}
          </Link>
        ))}
      </nav>
      <div className="bench">
        <div className="stack">
          {resultId && !read.data ? (
            <QueryResult query={read} waiting="Finding it">
              {shown}
            </QueryResult>
          ) : (
            shown(read.data)
          )}
        </div>
        <ResultHistory campaignId={campaignId} tab={tab} openId={resultId} />
      </div>
    </Page>
  );
}

function Tab({ campaignId, tab, result }: { campaignId: string; tab: string; result: Result | undefined }) {
  switch (tab) {
    case "loot":
      return <LootTab campaignId={campaignId} result={result?.tool === "loot_parcel" ? result : undefined} />;
    case "npc":
      return <NpcTab campaignId={campaignId} result={result?.tool === "npc" ? result : undefined} />;
    case "shop":
      return <ShopTab campaignId={campaignId} result={result?.tool === "shop" ? result : undefined} />;
    case "encounter": {
      const isAFight = result?.tool === "encounter" || result?.tool === "balance_encounter";
      return <EncounterTab campaignId={campaignId} result={isAFight ? result : undefined} />;
    }
    default:
      return <p className="soft">The workbench has no such tool.</p>;
  }
}
