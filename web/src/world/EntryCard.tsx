import { useState } from "react";
import { ConfirmDialog } from "../ui/ConfirmDialog";
import { ErrorMessage } from "../ui/messages";
import { singleClick } from "../ui/singleClick";
import { Clock, faceOf } from "./Clock";
import { asText, nameOf, type Entry } from "./entries";
import { FieldList } from "./FieldList";
import type { Kind } from "./kinds";
import type { World } from "./queries";
import { useEditEntry } from "./mutations";
import "./EntryCard.css";

interface Props {
  world: World;
  kind: Kind;
  id: string;
  entry: Entry;
  /** Undefined for someone who may only read. */
  onEdit?: () => void;
  /** Called when the reader makes the entry secret. */
  onHide?: () => void;
}

export function EntryCard({ world, kind, id, entry, onEdit, onHide }: Props) {
  const [isRemoving, setRemoving] = useState(false);
  const change = useEditEntry(world, kind);
  const removal = useEditEntry(world, kind);
  const name = nameOf(entry, id);
  const isSecret = entry.secret === true;
  const face = kind.name === "clocks" ? faceOf(entry) : undefined;
  const drawn = [kind.idField, "name", "summary", "text", "status", "secret", ...(face ? ["filled", "segments"] : [])];

  function merge(fields: Entry) {
    if (change.isPending) return;
    change.mutate({ id, seen: entry, fields });
    if (fields.secret) onHide?.();
  }

  return (
    <article className="card world-entry" aria-label={name} data-secret={isSecret}>
      <header className="row">
        {(kind.name !== "notes" || asText(entry.name).trim()) && <h3>{name}</h3>}
        {asText(entry.status) && <span className="tag">{asText(entry.status)}</span>}
        {isSecret && <span className="tag strong">Secret</span>}
      </header>
      {["summary", "text"].map((field) => asText(entry[field]) && <p key={field}>{asText(entry[field])}</p>)}
      {face && <Clock {...face} onTick={onEdit && ((filled) => merge({ filled }))} />}
      <FieldList entry={entry} except={drawn} />
      {change.error && <ErrorMessage message={change.error.message} />}
      {onEdit && (
        <footer className="row">
          <button className="plain" {...singleClick(onEdit)}>
            Edit
          </button>
          <button className="plain" {...singleClick(() => merge({ secret: !isSecret }), !change.isPending)}>
            {isSecret ? "Show to players" : "Make secret"}
          </button>
          <button className="plain" {...singleClick(() => setRemoving(true))}>
            Remove
          </button>
        </footer>
      )}
      {isRemoving && (
        <ConfirmDialog
          title={`Remove this ${kind.noun}?`}
          verb="Remove it"
          progress={removal}
          onConfirm={() => removal.mutate({ id, seen: entry, fields: null })}
          onClose={() => {
            setRemoving(false);
            removal.reset();
          }}
        >
          <strong>{name}</strong> will leave the world. Its past stays in the campaign’s log.
        </ConfirmDialog>
      )}
    </article>
  );
}
