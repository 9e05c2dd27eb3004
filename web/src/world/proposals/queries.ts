import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import { api, unwrapExact } from "../../api/client";
import type { Proposal, ProposalPage } from "../../api/types";

// Making or rejecting a proposal logs no event, so proposals have to be polled.
const POLL_MS = 4000;
const MOST_WAITING = 100;

/** Fetches the oldest proposals that wait for review, and how many wait in all. */
export function pendingQuery(campaignId: string) {
  return queryOptions({
    queryKey: ["proposals", campaignId, "waiting"],
    queryFn: () => read(campaignId, ["pending", "conflicted"], MOST_WAITING),
    refetchInterval: POLL_MS,
    // Structural sharing copies objects, which would spoil a long integer that is kept as raw JSON.
    structuralSharing: false,
  });
}

/** Fetches the last `count` proposals that have been reviewed, the newest first. */
export function reviewedQuery(campaignId: string, count: number) {
  return queryOptions({
    queryKey: ["proposals", campaignId, "reviewed", count],
    queryFn: async () => {
      const readFrom = (offset: number) => read(campaignId, ["applied", "rejected"], count, offset);
      const first = await readFrom(0);
      const { items, total } = first.total > count ? await readFrom(first.total - count) : first;
      return { items: items.toReversed(), total };
    },
    placeholderData: keepPreviousData,
    refetchInterval: 2 * POLL_MS,
    structuralSharing: false,
  });
}

function read(campaign_id: string, status: Proposal["status"][], limit: number, offset = 0) {
  const params = { path: { campaign_id }, query: { status, limit, offset } };
  return unwrapExact<ProposalPage>(
    api.GET("/api/v1/rpg/campaigns/{campaign_id}/proposals", { params, parseAs: "text" }),
  );
}
