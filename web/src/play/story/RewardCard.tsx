import { useQuery } from "@tanstack/react-query";
import type { Turn } from "../../api/types";
import { useScope } from "../../api/useScope";
import { refreshCampaign } from "../undoRetellFork";
import { useReview } from "../../world/proposals/mutations";
import { rewardQuery } from "../../world/proposals/rewards";
import { Icon } from "../../ui/Icon";
import { ErrorMessage } from "../../ui/messages";
import { singleClick } from "../../ui/singleClick";

const HEADINGS = {
  waiting: "Reward waiting",
  accepted: "Reward accepted",
  declined: "Reward declined",
  undone: "Reward undone",
  gone: "Reward offered",
};

/** Shows a reward that the DM may not give by itself, with accept and decline buttons for whoever may review it. */
export function RewardCard({ turn, proposalId, text }: { turn: Turn; proposalId: string; text: string }) {
  const { campaign_id: campaignId, session_id } = turn;
  const read = useQuery(rewardQuery(campaignId, session_id ?? "", proposalId));
  const reviewing = useReview(campaignId);
  const mayReview = useScope("rpg.proposals.review");
  const { state, proposal } = read.data ?? {};
  const isWaiting = state === "waiting";
  const error = isWaiting ? reviewing.error : !state && read.error;

  function decide(action: "apply" | "reject") {
    const onSuccess = () => void refreshCampaign(campaignId);
    const press = () => proposal && reviewing.mutate({ proposal, action, notes: "" }, { onSuccess });
    return singleClick(press, !reviewing.isPending);
  }

  return (
    <li className="reward" data-state={state} data-turning={state === "accepted" ? "better" : undefined}>
      <Icon name="pack" />
      <span>
        <strong>{state ? HEADINGS[state] : "Reward"}</strong> <span className="offered">{text}</span>
        {isWaiting && !mayReview && <small> The game master decides.</small>}
        {state === "gone" && <small> It can no longer be accepted here.</small>}
      </span>
      {isWaiting && mayReview && (
        <div className="row">
          <button className="primary" {...decide("apply")}>
            Accept
          </button>
          <button {...decide("reject")}>Decline</button>
        </div>
      )}
      {error && <ErrorMessage message={error.message} />}
    </li>
  );
}
