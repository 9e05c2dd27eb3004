import { useId } from "react";
import { SecretCheckbox } from "../../play/spoilers/SecretCheckbox";
import { FormDialog } from "../../ui/FormDialog";
import { Field, TextArea } from "../../ui/forms/fields";
import { useFormDraft } from "../../ui/hooks/useFormDraft";
import { useSaveLore, type Lore } from "./requests";

const USUAL_TYPES = ["artifact", "faction", "history", "note", "person", "place"];

export function LoreEditor({ campaignId, entry, onClose }: { campaignId: string; entry?: Lore; onClose: () => void }) {
  const what = `lore:${campaignId}:${entry?.id ?? "new"}`;
  const [title, setTitle] = useFormDraft(`${what}:title`, entry?.title ?? "");
  const [entry_type, setType] = useFormDraft(`${what}:type`, entry?.entry_type ?? "note");
  const [body, setBody] = useFormDraft(`${what}:body`, entry?.body ?? "");
  const [secret, setSecret] = useFormDraft(`${what}:secret`, entry?.secret ?? false);
  const typesId = useId();
  return (
    <FormDialog
      title={entry ? "Edit this entry" : "Write an entry"}
      verb="Save"
      change={useSaveLore(campaignId, entry?.id)}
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
      <TextArea label="Text, in Markdown" rows={10} value={body} onChange={setBody} />
      <SecretCheckbox
        campaignId={campaignId}
        detail="Players do not see it, and the DM does not recall it."
        checked={secret}
        onChange={setSecret}
      />
    </FormDialog>
  );
}
