import { useQuery } from "@tanstack/react-query";
import { addresses } from "./routes";
import { campaignQuery, identityQuery } from "../api/queries";
import type { Scope } from "../api/types";
import { useHasHeroes } from "../api/useIsFifthEdition";
import { load } from "../ui/storage";

/** A view's name and address. */
export type View = readonly [name: string, address: string];

/** The views that are open to whoever is signed in, by what they are for. In each group the most used come first. */
export function useViews(campaignId: string | undefined): Record<"play" | "prepare" | "shelf" | "own", View[]> {
  const identity = useQuery({ ...identityQuery, enabled: false }).data;
  const id = (identity && campaignId) ?? "";
  const campaign = useQuery({ ...campaignQuery(id), enabled: false }).data;
  const hasHeroes = useHasHeroes(id);
  if (!identity) return { play: [], prepare: [], shelf: [], own: [] };

  const may = (scope: Scope) => identity.scopes.includes(scope);
  const isMaster = may("rpg.sessions.manage");
  const runsATable = isMaster && hasHeroes && campaign?.solo === false;
  const hasShelf = !identity.campaign_id;
  // Characters and monsters are 5e's, and would mislead at a table that plays something else.
  const hasFifthEdition = hasShelf && (!id || hasHeroes);
  const play = open([
    runsATable && ["GM’s table", addresses.run(id)],
    identity.hero_id !== null && ["Your seat", addresses.seat(id)],
    ["Play", addresses.campaign(id)],
    hasHeroes && ["Heroes", addresses.heroes(id)],
    ["Journal", addresses.journal(id)],
    ["World", addresses.world(id)],
    ["Ledger", addresses.ledger(id)],
    ["Lore", addresses.lore(id)],
    may("rpg.workbench") && ["Workbench", addresses.workbench(id)],
  ]);
  const prepare = open([
    ["House rules", addresses.houseRules(id)],
    may("media.read") && ["Library", addresses.library(id)],
    ["Session zero", addresses.sessionZero(id)],
    may("rpg.secrets.read") && ["DM’s notes", addresses.dmNotes(id)],
    may("rpg.proposals.review") && ["Proposals", addresses.proposals(id)],
    isMaster && hasHeroes && !runsATable && ["GM’s table", addresses.run(id)],
    may("rpg.campaigns.manage") && ["Invite players", addresses.invite(id)],
  ]);
  const left = load("last-campaign");
  const shelf = open([
    !id && typeof left === "string" && ["Play", addresses.campaign(left)],
    hasShelf && ["Campaigns", addresses.home],
    hasFifthEdition && ["Characters", addresses.characters],
    hasFifthEdition && may("rpg.workbench") && ["Bestiary", addresses.bestiary],
    hasShelf && !id && may("media.read") && ["Library", addresses.library()],
    hasShelf && ["Systems", addresses.systems],
  ]);
  const own = open([identity.can_configure && ["Settings", addresses.settings]]);
  return id ? { play, prepare, shelf, own } : { play: [], prepare: [], shelf, own };
}

/** The view that an address belongs to: the one with the longest address that it starts with. */
export function viewAt(location: string, views: View[]): View | undefined {
  const isWithin = ([, address]: View) =>
    address === addresses.home ? location === address : location.startsWith(address.replace(/\/$/, ""));
  return views.filter(isWithin).sort(([, a], [, b]) => b.length - a.length)[0];
}

function open(views: (View | false)[]): View[] {
  return views.filter((view) => view !== false);
}
