import type { ReactNode } from "react";
import { closeDialogOf, Dialog } from "./Dialog";
import { ErrorMessage } from "./messages";
import { singleClick } from "./singleClick";

interface Props {
  title: string;
  /** The label of the confirm button. */
  verb: string;
  progress: { isPending: boolean; error: Error | null };
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before something is destroyed. Its children say what would be lost. */
export function ConfirmDialog({ title, verb, progress, onConfirm, onClose, children }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="stack">
        <p>{children}</p>
        {progress.error && <ErrorMessage message={progress.error.message} />}
        <div className="row">
          <button className="danger" {...singleClick(onConfirm, !progress.isPending)}>
            {verb}
          </button>
          <button onClick={(event) => closeDialogOf(event.currentTarget)}>Keep it</button>
        </div>
      </div>
    </Dialog>
  );
}
