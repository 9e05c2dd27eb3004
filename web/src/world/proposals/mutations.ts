import { useMutation, useQueryClient } from "@tanstack/react-query";
import { api, keyHeader, unwrap } from "../../api/client";
import { isRefusal } from "../../api/errors";
import { readCampaign } from "../../api/queries";
import { ensureSession } from "../../api/sessions";
import type { NewEvent, Proposal } from "../../api/types";

const MOST_TRIES = 5;

export interface ReviewDecision {
  proposal: Proposal;
  action: "apply" | "reject";
  notes: string;
  /** What to commit in place of the proposed events. */
  events?: NewEvent[];
}

export function useReview(campaignId: string) {
  const cache = useQueryClient();
  return useMutation({
    mutationFn: review,
    onSettled: () => cache.invalidateQueries({ queryKey: ["proposals", campaignId] }),
  });
}

/** The state of the review that is under way, or was made last. */
export type ReviewMutation = ReturnType<typeof useReview>;

async function review({ proposal, action, notes, events }: ReviewDecision) {
  const params = { path: { session_id: proposal.session_id, proposal_id: proposal.id }, header: keyHeader() };
  const review_notes = notes.trim() || null;
  if (action === "reject") {
    const body = { review_notes };
    return unwrap(api.POST("/api/v1/rpg/sessions/{session_id}/proposals/{proposal_id}/reject", { params, body }));
  }
  // Any sequence that is current will do, since the server refuses a proposal whose own entries have changed.
  for (let tries = 1; ; tries++) {
    const { last_event_sequence } = await readCampaign(proposal.campaign_id);
    const body = { expected_last_event_sequence: last_event_sequence, review_notes, events };
    try {
      return await unwrap(
        api.POST("/api/v1/rpg/sessions/{session_id}/proposals/{proposal_id}/apply", { params, body }),
      );
    } catch (error) {
      if (tries === MOST_TRIES || !isRefusal(error, "stale_event_sequence", "session_ended")) throw error;
      if (isRefusal(error, "session_ended")) await ensureSession(proposal.campaign_id);
    }
  }
}
