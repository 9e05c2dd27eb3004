import { useQuery } from "@tanstack/react-query";
import { routes } from "./routes";
import { campaignQuery, identityQuery } from "../api/queries";
import type { Scope } from "../api/types";
import { useIsFifthEdition } from "../api/useIsFifthEdition";
import { loadStored } from "../ui/storage";

export type NavLink = readonly [name: string, address: string];

/** Returns links to the pages that the signed-in user may open, grouped by purpose, the most used first. */
export function useNavLinks(campaignId: string | undefined): Record<"play" | "prepare" | "shelf" | "own", NavLink[]> {
  const identity = useQuery({ ...identityQuery, enabled: false }).data;
  const id = (identity && campaignId) ?? "";
  const campaign = useQuery({ ...campaignQuery(id), enabled: false }).data;
  const isFifthEdition = useIsFifthEdition(id);
  if (!identity) return { play: [], prepare: [], shelf: [], own: [] };

  const may = (scope: Scope) => identity.scopes.includes(scope);
  const isGm = may("rpg.sessions.manage");
  const runsATable = isGm && isFifthEdition && campaign?.solo === false;
  const hasAllCampaigns = !identity.campaign_id;
  // Characters and monsters exist only in 5e, and would mislead in a campaign with another game system.
  const showsFifthEdition = hasAllCampaigns && (!id || isFifthEdition);
  const play = available([
    runsATable && ["GM’s table", routes.run(id)],
    identity.hero_id !== null && ["Your seat", routes.seat(id)],
    ["Play", routes.campaign(id)],
    isFifthEdition && ["Heroes", routes.heroes(id)],
    ["Journal", routes.journal(id)],
    ["World", routes.world(id)],
    ["Ledger", routes.ledger(id)],
    ["Lore", routes.lore(id)],
    may("rpg.workbench") && ["Workbench", routes.workbench(id)],
  ]);
  const prepare = available([
    ["House rules", routes.houseRules(id)],
    may("media.read") && ["Library", routes.library(id)],
    ["Session zero", routes.sessionZero(id)],
    may("rpg.secrets.read") && ["DM’s notes", routes.dmNotes(id)],
    may("rpg.proposals.review") && ["Proposals", routes.proposals(id)],
    isGm && isFifthEdition && !runsATable && ["GM’s table", routes.run(id)],
    may("rpg.campaigns.manage") && ["Invite players", routes.invite(id)],
  ]);
  const left = loadStored("last-campaign");
  const shelf = available([
    !id && typeof left === "string" && ["Play", routes.campaign(left)],
    hasAllCampaigns && ["Campaigns", routes.home],
    showsFifthEdition && ["Characters", routes.characters],
    showsFifthEdition && may("rpg.workbench") && ["Bestiary", routes.bestiary],
    hasAllCampaigns && !id && may("media.read") && ["Library", routes.library()],
    hasAllCampaigns && ["Systems", routes.systems],
  ]);
  const own = available([identity.can_configure && ["Settings", routes.settings]]);
  return id ? { play, prepare, shelf, own } : { play: [], prepare: [], shelf, own };
}

/** Finds the link for the current page: the one with the longest URL that the location starts with. */
export function findActiveLink(location: string, views: NavLink[]): NavLink | undefined {
  const isWithin = ([, address]: NavLink) =>
    address === routes.home ? location === address : location.startsWith(address.replace(/\/$/, ""));
  return views.filter(isWithin).sort(([, a], [, b]) => b.length - a.length)[0];
}

function available(views: (NavLink | false)[]): NavLink[] {
  return views.filter((view) => view !== false);
}
