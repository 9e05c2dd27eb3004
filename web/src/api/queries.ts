import { queryOptions } from "@tanstack/react-query";
import { api, unwrap } from "./client";
import type { ModelSettings, Scene } from "./types";

const FAST_POLL_MS = 700;
const SLOW_POLL_MS = 5000;

/** Fetches who is signed in, and what they may do. */
export const identityQuery = queryOptions({
  queryKey: ["identity"],
  queryFn: () => unwrap(api.GET("/api/v1/rpg/me")),
  staleTime: 60_000,
});

/** Whether the chosen model is still being made ready. */
export function isPreparing({ state }: ModelSettings): boolean {
  return state === "downloading" || state === "converting" || state === "loading";
}

/** Fetches the model settings, polling while the model is made ready. It needs permission to configure. */
export const modelQuery = queryOptions({
  queryKey: ["model"],
  queryFn: () => unwrap(api.GET("/api/v1/rpg/settings/model")),
  refetchInterval: ({ state }) => (state.data && isPreparing(state.data) ? FAST_POLL_MS : false),
});

/** Fetches the campaigns that are not archived, the last played first. */
export const campaignsQuery = queryOptions({
  queryKey: ["campaigns"],
  queryFn: () => unwrap(api.GET("/api/v1/rpg/campaigns", { params: { query: { limit: 1000 } } })),
});

export const allCampaignsQuery = queryOptions({
  queryKey: ["campaigns", "archived too"],
  queryFn: () =>
    unwrap(api.GET("/api/v1/rpg/campaigns", { params: { query: { limit: 1000, include_archived: true } } })),
});

/** Fetches one campaign, bypassing the cache. */
export function readCampaign(campaign_id: string) {
  return unwrap(api.GET("/api/v1/rpg/campaigns/{campaign_id}", { params: { path: { campaign_id } } }));
}

export function campaignQuery(campaign_id: string) {
  return queryOptions({ queryKey: ["campaign", campaign_id], queryFn: () => readCampaign(campaign_id) });
}

/** Fetches the current scene, polling while a turn is running or a notice or a lost connection may clear. */
export function sceneQuery(campaign_id: string) {
  const params = { path: { campaign_id } };
  return queryOptions({
    queryKey: ["scene", campaign_id],
    // The client's types widen a square's two numbers to a list of any length.
    queryFn: () => unwrap(api.GET("/api/v1/rpg/campaigns/{campaign_id}/scene", { params })) as Promise<Scene>,
    refetchInterval: ({ state: { data, error } }) => {
      if (data?.is_busy) return FAST_POLL_MS;
      return data && (error || data.notices.length > 0) ? SLOW_POLL_MS : false;
    },
  });
}

/** Searches a campaign's memories. Each search is audited, so none is refetched automatically. */
export function memorySearchQuery(campaign_id: string, query: string) {
  const params = { path: { campaign_id }, query: { query, limit: 12 } };
  return queryOptions({
    queryKey: ["memories", campaign_id, query],
    queryFn: () => unwrap(api.GET("/api/v1/rpg/campaigns/{campaign_id}/memories", { params })),
    refetchOnWindowFocus: false,
  });
}

/** Fetches one turn with its audit. */
export function turnQuery(campaign_id: string, turn_id: string) {
  const params = { path: { campaign_id, turn_id } };
  return queryOptions({
    queryKey: ["turn", campaign_id, turn_id],
    queryFn: () => unwrap(api.GET("/api/v1/rpg/campaigns/{campaign_id}/turns/{turn_id}", { params })),
  });
}
