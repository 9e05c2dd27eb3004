import { useState, type ReactNode } from "react";
import { Markdown } from "../ui/Markdown";

/** A name that expands into its rules text, which is not rendered until then. */
export function ExpandableText({ text, note, children }: { text: string; note?: string; children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  if (!text && !note) return <div className="folded bare">{children}</div>;
  return (
    <details className="folded" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{children}</summary>
      {isOpen && <Markdown text={text} />}
      {note && <p className="notice">{note}</p>}
    </details>
  );
}
