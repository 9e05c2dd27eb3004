import { queryOptions } from "@tanstack/react-query";
import { api, unwrap } from "../../api/client";
import { ProblemError } from "../../api/errors";
import type { Proposal } from "../../api/types";

// Declining logs no event, so a decision that is made elsewhere has to be polled for.
const POLL_MS = 15_000;
const STATES = { pending: "waiting", applied: "accepted", rejected: "declined", conflicted: "undone" } as const;

/** A reward's state. It is `gone` in a copy of its campaign, which has the turn but not the proposal. */
export type Reward =
  | { state: "waiting" | "accepted" | "declined" | "undone"; proposal: Proposal }
  | { state: "gone"; proposal?: undefined };

/** Fetches the current state of the reward that a proposal holds. */
export function rewardQuery(campaignId: string, sessionId: string, proposalId: string) {
  return queryOptions({
    queryKey: ["proposals", campaignId, "reward", proposalId],
    queryFn: () => readReward(sessionId, proposalId),
    refetchInterval: ({ state }) => (state.error || state.data?.state === "waiting" ? POLL_MS : false),
  });
}

async function readReward(session_id: string, proposal_id: string): Promise<Reward> {
  const params = { path: { session_id, proposal_id } };
  try {
    const proposal = await unwrap(api.GET("/api/v1/rpg/sessions/{session_id}/proposals/{proposal_id}", { params }));
    return { proposal, state: STATES[proposal.status] };
  } catch (error) {
    if (error instanceof ProblemError && error.status === 404) return { state: "gone" };
    throw error;
  }
}
