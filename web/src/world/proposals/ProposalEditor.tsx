import { useState } from "react";
import type { NewEvent, Proposal } from "../../api/types";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, Field, TextArea } from "../../ui/forms/fields";
import { Form, Submit } from "../../ui/forms/Form";
import { ErrorMessage } from "../../ui/messages";
import { asText, nameOf } from "../entries";
import { sectionOf } from "../sections";
import { eventsOf, type EventDraft } from "./drafts";

interface Props {
  proposal: Proposal;
  notes: string;
  progress: { isPending: boolean; error: Error | null };
  onNotes: (notes: string) => void;
  onApply: (events: NewEvent[]) => void;
  onClose: () => void;
}

/** A form with every field of a proposal's events, any of which can be left out. */
export function ProposalEditor({ proposal, notes, progress, onNotes, onApply, onClose }: Props) {
  const [drafts, setDrafts] = useState(() =>
    proposal.events.map((event): EventDraft => ({ event, isKept: true, typed: new Map() })),
  );
  const [mistake, setMistake] = useState<Error>();
  const error = mistake ?? progress.error;

  function apply() {
    try {
      onApply(eventsOf(drafts));
      setMistake(undefined);
    } catch (thrown) {
      setMistake(thrown as Error);
    }
  }

  return (
    <Dialog title="Edit and apply" onClose={onClose}>
      <Form isBusy={progress.isPending} onSubmit={apply}>
        {drafts.map((draft, index) => (
          <EventFields
            key={index}
            proposal={proposal}
            draft={draft}
            onChange={(changed) => setDrafts(drafts.with(index, changed))}
          />
        ))}
        <Field label="Review notes (optional)" maxLength={4000} value={notes} onChange={onNotes} />
        {error && <ErrorMessage message={error.message} />}
        <Submit label="Apply with these edits" isBusy={progress.isPending} />
      </Form>
    </Dialog>
  );
}

interface EventFieldsProps {
  proposal: Proposal;
  draft: EventDraft;
  onChange: (draft: EventDraft) => void;
}

function EventFields({ proposal, draft, onChange }: EventFieldsProps) {
  const { event_type, event_payload } = draft.event;
  const section = sectionOf(event_type);
  const id = asText(section && event_payload[section.idField]);
  const change = proposal.changes.find((each) => each.section === section?.name && each.entry_id === id);
  const isRemoval = event_type.endsWith(".removed");
  const title = `${isRemoval ? "Remove" : "Write"} ${section?.noun ?? event_type}: ${nameOf(change?.before ?? event_payload, id)}`;
  // Secrecy can be set even where the proposal says nothing of it.
  const fields = isRemoval ? {} : { ...event_payload, secret: event_payload.secret ?? change?.after?.secret ?? false };

  function box([field, proposed]: [string, unknown]) {
    if (field === section?.idField) return null;
    const value = draft.typed.get(field) ?? proposed;
    const type = (typed: string | boolean) => onChange({ ...draft, typed: new Map(draft.typed).set(field, typed) });
    if (typeof value === "boolean") return <Checkbox key={field} label={field} checked={value} onChange={type} />;
    const label = typeof proposed === "object" ? `${field} (JSON)` : field;
    const rows = asText(proposed).length > 40 ? 3 : 1;
    return <TextArea key={field} label={label} rows={rows} value={asText(value)} onChange={type} />;
  }

  return (
    <div className="card" role="group" aria-label={title}>
      <h3>{title}</h3>
      {proposal.events.length > 1 && (
        <Checkbox
          label="Keep this change"
          checked={draft.isKept}
          onChange={(isKept) => onChange({ ...draft, isKept })}
        />
      )}
      {draft.isKept && Object.entries(fields).map(box)}
    </div>
  );
}
