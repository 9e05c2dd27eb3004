import type { LaterChange } from "../api/types";
import { closeDialogOf, Dialog } from "../ui/Dialog";
import { singleClick } from "../ui/singleClick";

/** The changes that an undo, an edit or a redo would lose, each with the reason that it cannot stay. */
export function LaterChangeList({ changes }: { changes: LaterChange[] }) {
  return (
    <ul aria-label="What would be lost">
      {changes.map(({ sequence, what, why }) => (
        <li key={sequence}>
          <strong>{what}</strong> <span className="soft">{why}</span>
        </li>
      ))}
    </ul>
  );
}

interface Props {
  verb: "Undo" | "Redo";
  changes: LaterChange[];
  onDiscard: () => void;
  onClose: () => void;
}

/** Asks whether to go ahead with an undo or a redo that would lose later changes. */
export function LaterChangesDialog({ verb, changes, onDiscard, onClose }: Props) {
  return (
    <Dialog title={`${verb} would take back more`} onClose={onClose}>
      <div className="stack">
        <p>Nothing has changed yet. {changes.length === 1 ? "This was" : "These were"} done since, and cannot stay:</p>
        <LaterChangeList changes={changes} />
        <div className="row">
          <button className="danger" {...singleClick(onDiscard)}>
            {verb} anyway
          </button>
          <button onClick={(event) => closeDialogOf(event.currentTarget)}>Leave it as it is</button>
        </div>
      </div>
    </Dialog>
  );
}
