import { KeyButton } from "../hotkeys";
import { forgetRestoredPlan, restorePlan } from "../gm_panel/encounterPlan";
import type { LiveTable } from "../types";
import { Redo } from "../../play/RedoButton";
import { Refusal } from "./LiveTablePage";
import { useUndoing } from "./requests";

/** Takes back the last change, whoever made it, and brings it back. An undone fight goes back to its set-up. */
export function Undo({ campaignId, table: { undo, can_redo } }: { campaignId: string; table: LiveTable }) {
  const undoing = useUndoing(campaignId);

  function takeBack() {
    if (!undo) return;
    // The form reads its plan as it appears, which may be before this request is answered.
    restorePlan(campaignId, undo.first_made_at);
    undoing.mutate({ expected_last_event_sequence: undo.last_event_sequence });
  }

  return (
    <div className="undo">
      <KeyButton
        hotkey="U"
        aria-describedby="undone-next"
        isEnabled={undo !== null && !undoing.isPending}
        onPress={takeBack}
      >
        Undo
      </KeyButton>
      {can_redo && <Redo campaignId={campaignId} onRedone={() => forgetRestoredPlan(campaignId)} />}
      <small id="undone-next" title={undo?.what}>
        {undo?.what ?? "Nothing to take back."}
      </small>
      <Refusal of={undoing} />
    </div>
  );
}
