import { SecretCheckbox } from "../play/spoilers/SecretCheckbox";
import { useSpoilers } from "../play/spoilers/useSpoilers";
import { FormDialog } from "../ui/FormDialog";
import { optionsOf, Select, TextArea } from "../ui/forms/fields";
import { useFormDraft } from "../ui/hooks/useFormDraft";
import { useUpdateRecap, type Recap, type RecapNote, type Session } from "./requests";

const LONGEST_TEXT = 4000;
const BLANK: RecapNote = { kind: "other", text: "", secret: true };
const KINDS: Record<RecapNote["kind"], string> = {
  summary: "Summary",
  npc: "Person",
  place: "Place",
  quest: "Quest",
  loot: "Loot",
  ruling: "Ruling",
  prep: "For next time",
  other: "Note",
};

/** The game master's notes on a session. A player is sent only those that are not secret. */
export function RecapNotes({ session, recap, canEdit }: { session: Session; recap: Recap; canEdit: boolean }) {
  const change = useUpdateRecap(session, recap);
  const { hidesSecrets } = useSpoilers(session.campaign_id);
  const notes = recap.notes.map((note) => ({ ...BLANK, ...note }));
  // `at` is past the end for a new note.
  const [editing, setEditing] = useFormDraft<{ at: number; note: RecapNote } | undefined>(
    `note:${recap.id}`,
    undefined,
  );
  if (!canEdit && notes.length === 0) return null;

  function editor({ at, note }: { at: number; note: RecapNote }) {
    const set = (fields: Partial<RecapNote>) => setEditing({ at, note: { ...note, ...fields } });
    const isGone = note.text.trim() === "" && at < notes.length;
    return (
      <FormDialog
        title={at < notes.length ? "Edit this note" : "Add a note"}
        verb={isGone ? "Remove it" : "Save"}
        change={change}
        body={{ notes: [...notes.slice(0, at), ...(isGone ? [] : [note]), ...notes.slice(at + 1)] }}
        onClose={() => setEditing(undefined)}
      >
        <TextArea
          label="Text"
          required={at >= notes.length}
          maxLength={LONGEST_TEXT}
          value={note.text}
          onChange={(text) => set({ text })}
        />
        {at < notes.length && <small>Empty it to remove the note.</small>}
        <Select label="Type" value={note.kind} options={optionsOf(KINDS)} onChange={(kind) => set({ kind })} />
        <SecretCheckbox
          campaignId={session.campaign_id}
          detail="Players do not see it."
          checked={note.secret}
          onChange={(secret) => set({ secret })}
        />
      </FormDialog>
    );
  }

  return (
    <section className="memory-review" aria-label="Notes">
      <h3>The game master&apos;s notes</h3>
      {notes.map(
        (note, at) =>
          !(note.secret && hidesSecrets) && (
            <article key={at} className="card memory" aria-label={KINDS[note.kind]}>
              <p className="memory-text">{note.text}</p>
              <footer className="row">
                <span className="tag">{KINDS[note.kind]}</span>
                {note.secret && <span className="tag strong">secret</span>}
                {canEdit && (
                  <button className="plain" onClick={() => setEditing({ at, note })}>
                    Edit
                  </button>
                )}
              </footer>
            </article>
          ),
      )}
      {canEdit && (
        <button onClick={() => setEditing({ at: notes.length, note: { ...BLANK, secret: !hidesSecrets } })}>
          Add a note
        </button>
      )}
      {editing && editor(editing)}
    </section>
  );
}
