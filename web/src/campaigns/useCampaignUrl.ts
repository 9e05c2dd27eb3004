import { routes } from "../app/routes";
import { FIFTH_EDITION, type Campaign } from "../api/types";
import { useScope } from "../api/useScope";

/** Where a campaign opens: behind the screen for the game master of a 5e table, and otherwise on its story. */
export function useCampaignUrl(): (campaign: Campaign) => string {
  const isGm = useScope("rpg.sessions.manage");
  return ({ id, solo, default_adapter_key }) =>
    isGm && !solo && default_adapter_key === FIFTH_EDITION ? routes.run(id) : routes.campaign(id);
}
