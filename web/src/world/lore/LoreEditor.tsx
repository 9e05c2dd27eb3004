import { useId } from "react";
import { SecretCheck } from "../../play/spoilers/SecretCheckbox";
import { ChangeDialog } from "../../ui/MutationDialog";
import { Field, LongField } from "../../ui/forms/fields";
import { useUnsaved } from "../../ui/hooks/useFormDraft";
import { useLoreWriting, type Lore } from "./requests";

const USUAL_TYPES = ["artifact", "faction", "history", "note", "person", "place"];

/** Writes a new entry, or edits one. */
export function LoreEditor({ campaignId, entry, onClose }: { campaignId: string; entry?: Lore; onClose: () => void }) {
  const what = `lore:${campaignId}:${entry?.id ?? "new"}`;
  const [title, setTitle] = useUnsaved(`${what}:title`, entry?.title ?? "");
  const [entry_type, setType] = useUnsaved(`${what}:type`, entry?.entry_type ?? "note");
  const [body, setBody] = useUnsaved(`${what}:body`, entry?.body ?? "");
  const [secret, setSecret] = useUnsaved(`${what}:secret`, entry?.secret ?? false);
  const typesId = useId();
  return (
    <ChangeDialog
      title={entry ? "Edit this entry" : "Write an entry"}
      verb="Save"
      change={useLoreWriting(campaignId, entry?.id)}
      body={{ title, entry_type, body, secret }}
      onClose={onClose}
    >
      <Field label="Title" required value={title} onChange={setTitle} />
      <Field label="Type" required maxLength={40} list={typesId} value={entry_type} onChange={setType} />
      <datalist id={typesId}>
        {USUAL_TYPES.map((type) => (
          <option key={type} value={type} />
        ))}
      </datalist>
      <LongField label="Text, in Markdown" rows={10} value={body} onChange={setBody} />
      <SecretCheck
        campaignId={campaignId}
        detail="Players do not see it, and the DM does not recall it."
        checked={secret}
        onChange={setSecret}
      />
    </ChangeDialog>
  );
}
