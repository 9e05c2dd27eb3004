import { laterChangesOf } from "../api/errors";
import { ErrorMessage } from "../ui/messages";
import { singleClick } from "../ui/singleClick";
import { useRedo } from "./undoRetellFork";
import { LaterChangesDialog } from "./LaterChanges";

/** The button that brings back what the last undo or edit removed. */
export function RedoButton({ campaignId, onRedone }: { campaignId: string; onRedone?: () => void }) {
  const redo = useRedo(campaignId, onRedone);
  const changes = laterChangesOf(redo.error);
  return (
    <>
      <button {...singleClick(() => redo.mutate(false), !redo.isPending)}>Redo</button>
      {changes ? (
        <LaterChangesDialog verb="Redo" changes={changes} onDiscard={() => redo.mutate(true)} onClose={redo.reset} />
      ) : (
        redo.error && <ErrorMessage message={redo.error.message} />
      )}
    </>
  );
}
