import { useState } from "react";
import type { SourceRef } from "../../api/types";
import { Passage } from "../../library/lookup/Passage";
import { Dialog } from "../../ui/Dialog";

/** A chip with the name of a rules passage, which opens the passage. */
export function SourceChip({ source, sessionId }: { source: SourceRef; sessionId: string | null }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button className="chip" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span aria-hidden>§ </span>
        {source.title}
        {source.page != null && `, p. ${source.page}`}
      </button>
      {isOpen && (
        <Dialog title={source.title} onClose={() => setOpen(false)}>
          <Passage snippetId={source.snippet_id} packOwner={sessionId ? { session_id: sessionId } : null} />
        </Dialog>
      )}
    </>
  );
}
