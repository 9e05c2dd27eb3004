import { useRoute } from "wouter";

/** The URL of each page. The server must know the first segment of each, in `api/pages.py`. */
export const routes = {
  home: "/",
  settings: "/settings",
  library: (campaignId?: string) => (campaignId ? `/campaigns/${campaignId}/library` : "/library"),
  newCampaign: (systemId?: string) => (systemId ? `/new?system=${systemId}` : "/new"),
  newTable: "/new?table",
  solo: "/solo",
  sessionZero: (campaignId: string) => `/campaigns/${campaignId}/session-zero`,
  campaign: (campaignId: string) => `/campaigns/${campaignId}`,
  run: (campaignId: string) => `/campaigns/${campaignId}/run`,
  invite: (campaignId: string) => `/campaigns/${campaignId}/invite`,
  screen: (campaignId: string) => `/campaigns/${campaignId}/screen`,
  seat: (campaignId: string) => `/campaigns/${campaignId}/seat`,
  world: (campaignId: string) => `/campaigns/${campaignId}/world`,
  journal: (campaignId: string) => `/campaigns/${campaignId}/journal`,
  dmNotes: (campaignId: string) => `/campaigns/${campaignId}/dm-notes`,
  proposals: (campaignId: string) => `/campaigns/${campaignId}/proposals`,
  houseRules: (campaignId: string) => `/campaigns/${campaignId}/rules`,
  workbench: (campaignId: string, ...steps: string[]) => [`/campaigns/${campaignId}/workbench`, ...steps].join("/"),
  ledger: (campaignId: string) => `/campaigns/${campaignId}/ledger`,
  lore: (campaignId: string, loreId?: string) => `/campaigns/${campaignId}/lore${loreId ? `/${loreId}` : ""}`,
  characters: "/characters/",
  catalog: "/characters/catalog",
  bestiary: "/characters/bestiary",
  monster: (monsterId: string) => `/characters/bestiary/${monsterId}`,
  draft: (draftId: string) => `/characters/drafts/${draftId}`,
  heroes: (campaignId: string) => `/campaigns/${campaignId}/heroes`,
  character: ({ id, campaign_id }: { id: string; campaign_id: string | null }) =>
    campaign_id ? `/campaigns/${campaign_id}/heroes/${id}` : `/characters/${id}`,
  levelUpFromPlay: (campaignId: string, heroId: string) => `/campaigns/${campaignId}/heroes/${heroId}/level?from=play`,
  systems: "/systems",
  system: (systemId: string) => `/systems/${systemId}`,
  systemEditor: (systemId: string) => `/systems/${systemId}/edit`,
  audit: (campaignId: string, turnId: string) => `/campaigns/${campaignId}/turns/${turnId}`,
};

/** Returns the id of the campaign in the current URL, if there is one. */
export function useCampaignId(): string | undefined {
  return useRoute("/campaigns/:campaignId/*?")[1]?.campaignId;
}
