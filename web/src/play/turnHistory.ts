import { queryOptions } from "@tanstack/react-query";
import { cache } from "../api/cache";
import { api, unwrap } from "../api/client";
import type { Turn } from "../api/types";

// Enough turns to fill the page. Each extra one delays opening a campaign, and is refetched whenever the log grows.
const LATEST = 10;
const EARLIER = 30;
const unfetched = new Map<string, number>();

/** Fetches a campaign's latest turns, oldest first, failed ones included. `fetchEarlierTurns` adds earlier ones. */
export function historyQuery(campaignId: string) {
  return queryOptions({
    queryKey: ["history", campaignId],
    queryFn: async (): Promise<Turn[]> => {
      const before = knownTurns(campaignId);
      const { items: latest, total } = await fetchPage(campaignId, 0, LATEST);
      const playedMeanwhile = knownTurns(campaignId).filter((turn) => !before.some(({ id }) => id === turn.id));
      // A cached turn that this page lacks was undone, unless it is older. If the two do not overlap, there is a gap.
      const meeting = before.findIndex(({ id }) => id === latest.at(-1)?.id);
      const earlier = meeting > 0 && meeting <= total - latest.length ? before.slice(0, meeting) : [];
      unfetched.set(campaignId, total - latest.length - earlier.length);
      return mergeTurns([...earlier, ...playedMeanwhile], latest);
    },
  });
}

/** Whether there are turns before the earliest that is known. Its number does not tell, since turns can be undone. */
export function hasEarlierTurns(campaignId: string): boolean {
  return (unfetched.get(campaignId) ?? 0) > 0;
}

/** Add the page before the earliest turn that is known. */
export async function fetchEarlierTurns(campaignId: string): Promise<void> {
  const offset = knownTurns(campaignId).length;
  const { items, total } = await fetchPage(campaignId, offset, EARLIER);
  unfetched.set(campaignId, total - offset - items.length);
  addTurns(campaignId, items);
}

/** Add a turn that was just played or retold, and fetch any that another window played before it. */
export function recordTurn(turn: Turn): void {
  const isAfterAGap = turn.number > lastTurnNumber(turn.campaign_id) + 1;
  addTurns(turn.campaign_id, [turn]);
  if (isAfterAGap) void cache.invalidateQueries(historyQuery(turn.campaign_id));
}

/** The number of the latest turn that is known, or 0. */
export function lastTurnNumber(campaignId: string): number {
  return knownTurns(campaignId).at(-1)?.number ?? 0;
}

function knownTurns(campaignId: string): Turn[] {
  return cache.getQueryData(historyQuery(campaignId).queryKey) ?? [];
}

function addTurns(campaignId: string, turns: Turn[]): void {
  cache.setQueryData(historyQuery(campaignId).queryKey, mergeTurns(knownTurns(campaignId), turns));
}

function mergeTurns(known: Turn[], more: Turn[]): Turn[] {
  const byId = new Map([...known, ...more].map((turn) => [turn.id, turn]));
  return [...byId.values()].sort((a, b) => a.number - b.number);
}

/** Fetches one page of turns, the newest first. */
function fetchPage(campaign_id: string, offset: number, limit: number) {
  const query = { order: "newest", include_failed: true, include_audit: false, limit, offset } as const;
  const params = { path: { campaign_id }, query };
  return unwrap(api.GET("/api/v1/rpg/campaigns/{campaign_id}/turns", { params }));
}
