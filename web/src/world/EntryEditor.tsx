import { useState } from "react";
import { SecretCheckbox } from "../play/spoilers/SecretCheckbox";
import { closeDialogOf, Dialog } from "../ui/Dialog";
import { Field, TextArea } from "../ui/forms/fields";
import { Form, Submit } from "../ui/forms/Form";
import { ErrorMessage } from "../ui/messages";
import { useFormDraft } from "../ui/hooks/useFormDraft";
import { MOST_SEGMENTS } from "./Clock";
import { asText, isSame, type Entry } from "./entries";
import { FieldList } from "./FieldList";
import type { Kind, KnownField } from "./kinds";
import type { World } from "./queries";
import { EditConflictError, useEditEntry } from "./mutations";

/** What is being edited: an entry as it was when the form opened, or a new one. */
export interface EditTarget {
  kind: Kind;
  id?: string;
  entry?: Entry;
}

interface Props extends EditTarget {
  world: World;
  /** Called once the entry has been saved as a secret. */
  onHide?: () => void;
  onClose: () => void;
}

const NEW_CLOCK = { segments: 4, filled: 0 };

/** The form for one entry. It sends only what was changed in it, so every other field stays as it is. */
export function EntryEditor({ world, kind, id, entry, onHide, onClose }: Props) {
  const start: Entry = entry ?? (kind.name === "clocks" ? NEW_CLOCK : {});
  const [typed, setTyped] = useFormDraft<Entry>(`entry:${world.campaign.id}:${kind.name}:${id ?? "new"}`, {});
  const [seen, setSeen] = useState(entry);
  const saving = useEditEntry(world, kind);
  const values = { ...start, ...seen, ...typed };
  const type = (field: string, value: unknown) => setTyped({ ...typed, [field]: value });

  function save(form: HTMLFormElement) {
    const before = { ...start, ...seen };
    const changed = Object.entries(typed).filter(([field, value]) => {
      return !isSame(value, before[field] ?? (field === "secret" ? false : ""));
    });
    if (seen && changed.length === 0) {
      closeDialogOf(form);
      return;
    }
    // An entry that is new, or was removed meanwhile, has nothing to merge into and is sent whole.
    const fields = { ...(seen ? {} : start), ...Object.fromEntries(changed) };
    saving.mutate(
      { id, seen, fields },
      {
        onSuccess: () => {
          if (values.secret) onHide?.();
          closeDialogOf(form);
        },
        onError: (error) => {
          if (error instanceof EditConflictError) setSeen(error.now);
        },
      },
    );
  }

  function box({ key, label, shape, isRequired }: KnownField) {
    // Another program's entry may lack a field, and can still be edited without making one up.
    const shared = { label, required: isRequired && (!entry || key in typed), value: asText(values[key]) };
    if (shape === "count") {
      const max = key === "filled" ? Number(values.segments) || 0 : MOST_SEGMENTS;
      const isTouched = "filled" in typed || "segments" in typed;
      const range = isTouched ? { min: key === "filled" ? 0 : 1, max } : { step: "any" };
      const onChange = (text: string) => type(key, text && Number(text));
      return <Field key={key} type="number" {...shared} {...range} onChange={onChange} />;
    }
    const Box = shape === "line" ? Field : TextArea;
    return <Box key={key} {...shared} onChange={(text: string) => type(key, text)} />;
  }

  return (
    <Dialog title={`${entry ? "Edit" : "New"} ${kind.noun}`} onClose={onClose}>
      <Form isBusy={saving.isPending} onSubmit={save}>
        {kind.fields.map(box)}
        <SecretCheckbox
          campaignId={world.campaign.id}
          detail="Players and viewers do not see it."
          checked={values.secret === true}
          onChange={(isSecret) => type("secret", isSecret)}
        />
        <FieldList entry={values} except={["secret", kind.idField, ...kind.fields.map(({ key }) => key)]} />
        {saving.error instanceof EditConflictError ? (
          <ErrorMessage message={`${saving.error.message} What you typed is kept. Save again to write it anyway.`}>
            {seen && (
              <FieldList entry={seen} except={Object.keys(seen).filter((key) => isSame(seen[key], start[key]))} />
            )}
          </ErrorMessage>
        ) : (
          saving.error && <ErrorMessage message={saving.error.message} />
        )}
        <Submit label="Save" isBusy={saving.isPending} />
      </Form>
    </Dialog>
  );
}
