import { KeyButton } from "../hotkeys";
import { forgetRestoredPlan, restorePlan } from "../gm_panel/encounterPlan";
import type { LiveTable } from "../types";
import { RedoButton } from "../../play/RedoButton";
import { ErrorToast } from "./LiveTablePage";
import { useUndoLastChange } from "./requests";

/** Buttons that undo and redo the last change, whoever made it. An undone fight goes back to its set-up form. */
export function UndoRedo({ campaignId, table: { undo, can_redo } }: { campaignId: string; table: LiveTable }) {
  const undoing = useUndoLastChange(campaignId);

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
      {can_redo && <RedoButton campaignId={campaignId} onRedone={() => forgetRestoredPlan(campaignId)} />}
      <small id="undone-next" title={undo?.what}>
        {undo?.what ?? "Nothing to take back."}
      </small>
      <ErrorToast of={undoing} />
    </div>
  );
}
