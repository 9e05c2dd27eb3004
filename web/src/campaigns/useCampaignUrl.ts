import { addresses } from "../app/routes";
import { FIFTH_EDITION, type Campaign } from "../api/types";
import { useScope } from "../api/useScope";

/** Where a campaign opens: behind the screen for the game master of a 5e table, and otherwise on its story. */
export function useWayIn(): (campaign: Campaign) => string {
  const isMaster = useScope("rpg.sessions.manage");
  return ({ id, solo, default_adapter_key }) =>
    isMaster && !solo && default_adapter_key === FIFTH_EDITION ? addresses.run(id) : addresses.campaign(id);
}
