import { useMutation } from "@tanstack/react-query";
import { api, unwrap, writeParams } from "../api/client";
import type { Turn } from "../api/types";
import { useScope } from "../api/useScope";
import { ErrorMessage } from "../ui/messages";
import { singleClick } from "../ui/singleClick";
import { refreshCampaign } from "./undoRetellFork";

/** Says that an AI client is the DM, and whether words are waiting for it. The game master can take the game back. */
export function ClientDmNotice({ campaignId, turns }: { campaignId: string; turns: Turn[] }) {
  const mayTakeOver = useScope("rpg.sessions.manage");
  const params = () => writeParams({ campaign_id: campaignId });
  const takeover = useMutation({
    mutationFn: () => unwrap(api.DELETE("/api/v1/rpg/campaigns/{campaign_id}/client-dm", { params: params() })),
    onSuccess: () => refreshCampaign(campaignId),
  });
  const since = turns.slice(turns.findLastIndex(({ dm }) => dm !== "client") + 1);
  const answered = since.flatMap(({ answers }) => answers);
  const isWaiting = since.some((turn) => isWords(turn) && !answered.includes(turn.number));
  const waiting = mayTakeOver
    ? "Waiting for your AI client. If it is idle, tell it to go on."
    : "Waiting for the AI client that is the DM.";

  return (
    <div className="row client-dm">
      <small role="status">
        {isWaiting ? waiting : "An AI client is the DM. It reads what is typed and done here."}
      </small>
      {mayTakeOver && (
        <button className="chip" {...singleClick(takeover.mutate, !takeover.isPending)}>
          Use Lanthorn’s DM
        </button>
      )}
      {takeover.error && <ErrorMessage message={takeover.error.message} />}
    </div>
  );
}

/** Whether a turn only left a player's words for the client. One with no narration may still have rolled dice. */
function isWords(turn: Turn) {
  return turn.final_response === "" && !turn.action && turn.cards.length === 0;
}
