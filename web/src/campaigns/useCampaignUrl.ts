import { routes } from "../app/routes";
import { FIFTH_EDITION, type Campaign } from "../api/types";
import { useScope } from "../api/useScope";

/** Returns a function that gives a campaign's URL: the GM's table for the GM of a 5e table, or else the play page. */
export function useCampaignUrl(): (campaign: Campaign) => string {
  const isGm = useScope("rpg.sessions.manage");
  return ({ id, solo, default_adapter_key }) =>
    isGm && !solo && default_adapter_key === FIFTH_EDITION ? routes.run(id) : routes.campaign(id);
}
