import { queryOptions } from "@tanstack/react-query";
import { api, unwrap } from "../api/client";

/** Fetches the built-in game systems, and then the user's own. */
export const systemsQuery = queryOptions({
  queryKey: ["systems"],
  queryFn: () => unwrap(api.GET("/api/v1/rpg/game-systems", { params: { query: { limit: 1000 } } })),
});

export function systemQuery(system_id: string) {
  return queryOptions({
    queryKey: ["system", system_id],
    queryFn: () => unwrap(api.GET("/api/v1/rpg/game-systems/{system_id}", { params: { path: { system_id } } })),
  });
}

/** Fetches a campaign's own copy of its game system, and its sheets. It is refreshed whenever the world is. */
export function systemInPlayQuery(campaign_id: string) {
  return queryOptions({
    queryKey: ["world", campaign_id, "system"],
    queryFn: () => unwrap(api.GET("/api/v1/rpg/campaigns/{campaign_id}/system", { params: { path: { campaign_id } } })),
  });
}
