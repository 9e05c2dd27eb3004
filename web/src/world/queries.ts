import { queryOptions } from "@tanstack/react-query";
import { api, unwrapExact } from "../api/client";
import { readCampaign } from "../api/queries";
import type { Campaign, Snapshot } from "../api/types";
import type { Entry } from "./entries";
import type { Kind } from "./kinds";

/** A campaign's state at the head of its log. */
export interface World {
  campaign: Campaign;
  /** The last event that `state` reflects. */
  sequence: number;
  state: Record<string, unknown>;
}

export function worldQuery(campaignId: string) {
  // Structural sharing copies objects, which would spoil a long integer that is kept as raw JSON.
  return queryOptions({
    structuralSharing: false,
    queryKey: ["world", campaignId],
    queryFn: () => readWorld(campaignId),
  });
}

/** Fetches the world, bypassing the cache. */
export async function readWorld(campaignId: string): Promise<World> {
  const campaign = await readCampaign(campaignId);
  const params = { path: { campaign_id: campaignId } };
  const snapshot = await unwrapExact<Snapshot>(
    api.GET("/api/v1/rpg/campaigns/{campaign_id}/snapshot", { params, parseAs: "text" }),
  );
  return { campaign, sequence: snapshot.last_event_sequence, state: snapshot.state };
}

/** One section's entries that the reader is shown, each with its id. */
export function entriesShown(world: World, kind: Kind, hidesSecrets: boolean): [string, Entry][] {
  return [...entriesOf(world, kind)].filter(([, { secret }]) => !(secret && hidesSecrets));
}

export function entriesOf({ state }: World, { name }: Kind): Map<string, Entry> {
  return new Map(Object.entries((state[name] ?? {}) as Record<string, Entry>));
}
