import { useState, type ReactNode } from "react";
import type { Failure } from "../../api/types";
import "./AuditEntry.css";

interface Props {
  name: string;
  facts: string[];
  error?: Failure | null;
  children: ReactNode;
}

/** One expandable line of the audit. Its detail can be very long, so it is rendered only when opened. */
export function AuditEntry({ name, facts, error, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="entry" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <strong>{name}</strong> <small>{facts.join(" · ")}</small>
        {error && <small className="entry-error">{`${error.message} (${error.code})`}</small>}
      </summary>
      {isOpen && <div className="entry-body">{children}</div>}
    </details>
  );
}

/** Text exactly as it was sent or received, or data as indented JSON. */
export function RawValue({ caption, value }: { caption: string; value: string | object }) {
  return (
    <figure>
      <figcaption>{caption}</figcaption>
      <pre tabIndex={0}>{typeof value === "string" ? value : JSON.stringify(value, null, 2)}</pre>
    </figure>
  );
}
