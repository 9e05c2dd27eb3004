import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { closeDialogOf, Dialog } from "../../ui/Dialog";
import { Checkbox, Field, numberOptions, optionsOf, Select, TextArea } from "../../ui/forms/fields";
import { Form, Submit } from "../../ui/forms/Form";
import { ErrorMessage } from "../../ui/messages";
import { Picker } from "../choices/Picker";
import { blueprintQuery } from "../queries";
import type { Homebrew } from "../types";
import { formatId, formatSpellLevel, goldToCopper, inclusiveRange } from "../format";
import { joinRecord, KINDS, splitRecord, type HomebrewKind, type HomebrewRecord } from "./records";

const SCHOOLS = "abjuration conjuration divination enchantment evocation illusion necromancy transmutation".split(" ");

const SELLS_FOR: Record<string, string> = {
  false: "Half of its price, as equipment does",
  true: "Its full value, as a gem does",
  "": "Its full value, unless it has rules",
};

interface Props {
  kind: HomebrewKind;
  /** Undefined for a new record. */
  id?: string;
  record: HomebrewRecord;
  laidOver: (record: HomebrewRecord | null) => Homebrew;
  onChange: (homebrew: Homebrew) => unknown;
  onClose: () => void;
}

/** The form that adds, changes or removes one homebrew record. The server validates it before it is saved. */
export function HomebrewForm({ kind, id, record, laidOver, onChange, onClose }: Props) {
  const cache = useQueryClient();
  const [[fields, json], setParts] = useState(() => splitRecord(kind, record));
  const set = (changes: Partial<HomebrewRecord>) => setParts([{ ...fields, ...changes }, json]);
  const { noun, example } = KINDS[kind];
  const saving = useMutation({
    mutationFn: async (asked: { from: Element; isRemoved: boolean }) => {
      const homebrew = laidOver(asked.isRemoved ? null : joinRecord(fields, json));
      await cache.query(blueprintQuery({ homebrew }, 1));
      await onChange(homebrew);
    },
    onSuccess: (_, { from }) => closeDialogOf(from),
  });

  return (
    <Dialog title={`Your own ${noun}`} onClose={onClose}>
      <Form isBusy={saving.isPending} onSubmit={(from) => saving.mutate({ from, isRemoved: false })}>
        <Field label="Name" required maxLength={100} value={fields.name} onChange={(name) => set({ name })} />
        <TextArea label="Description" value={fields.text ?? ""} onChange={(text) => set({ text })} />
        {kind === "backgrounds" && <BackgroundFields fields={fields} set={set} />}
        {kind === "items" && <ItemFields fields={fields} set={set} />}
        {kind === "spells" && <SpellFields fields={fields} set={set} />}
        <TextArea
          label="Rules for the engine, as JSON (optional)"
          spellCheck={false}
          value={json}
          onChange={(text) => setParts([fields, text])}
        />
        <small>
          Without any, the game master rules on the description. For example: <code>{JSON.stringify(example)}</code>
        </small>
        {saving.error && <ErrorMessage message={saving.error.message} />}
        <Submit label={`Keep this ${noun}`} isBusy={saving.isPending}>
          {id && (
            <button
              type="button"
              onClick={({ currentTarget }) => saving.mutate({ from: currentTarget, isRemoved: true })}
            >
              Remove it
            </button>
          )}
        </Submit>
      </Form>
    </Dialog>
  );
}

interface FieldsProps {
  fields: HomebrewRecord;
  set: (changes: Partial<HomebrewRecord>) => void;
}

function BackgroundFields({ fields: { skills = [], languages = 0, copper = 0 }, set }: FieldsProps) {
  // Any sheet lists every skill.
  const sheet = useQuery(blueprintQuery({ class_id: "fighter", race_id: "human" }, 1)).data?.sheet;
  const options = sheet?.skills.map(({ id, name }) => ({ id, name, text: "" }));
  return (
    <>
      {options && (
        <Picker legend="Skills" options={options} picked={skills} count={2} onChange={(ids) => set({ skills: ids })} />
      )}
      <div className="field-row">
        <Select
          label="Languages"
          value={languages}
          options={numberOptions(inclusiveRange(0, 4))}
          onChange={(count) => set({ languages: count })}
        />
        <Gold label="Starting gold" copper={copper} onChange={(amount) => set({ copper: amount })} />
      </div>
    </>
  );
}

function ItemFields({ fields: { cost_in_copper, weight, attunement = false, treasure }, set }: FieldsProps) {
  return (
    <>
      <div className="field-row">
        <Gold
          label="Price in gold"
          copper={cost_in_copper ?? 0}
          onChange={(amount) => set({ cost_in_copper: amount })}
        />
        <Field
          label="Weight in pounds"
          type="number"
          min={0}
          step="any"
          defaultValue={weight ?? ""}
          onChange={(text) => set({ weight: text ? Number(text) : null })}
        />
      </div>
      <Checkbox label="Needs attunement" checked={attunement} onChange={(checked) => set({ attunement: checked })} />
      <Select
        label="Sells for"
        value={`${treasure ?? ""}`}
        options={optionsOf(SELLS_FOR)}
        onChange={(chosen) => set({ treasure: chosen === "" ? null : chosen === "true" })}
      />
    </>
  );
}

function SpellFields({ fields: { level = 0, school = "", concentration = false, ritual = false }, set }: FieldsProps) {
  const levels = inclusiveRange(0, 9).map((each) => [each, formatSpellLevel(each)] as const);
  const schools = SCHOOLS.map((each) => [each, formatId(each)] as const);
  return (
    <>
      <div className="field-row">
        <Select label="Level" value={level} options={levels} onChange={(chosen) => set({ level: chosen })} />
        <Select label="School" value={school} options={schools} onChange={(chosen) => set({ school: chosen })} />
      </div>
      <Checkbox
        label="Needs concentration"
        checked={concentration}
        onChange={(checked) => set({ concentration: checked })}
      />
      <Checkbox label="Ritual" checked={ritual} onChange={(checked) => set({ ritual: checked })} />
    </>
  );
}

function Gold({ label, copper, onChange }: { label: string; copper: number; onChange: (copper: number) => void }) {
  return (
    <Field
      label={label}
      type="number"
      min={0}
      step={0.01}
      defaultValue={copper / 100}
      onChange={(gold) => onChange(goldToCopper(gold))}
    />
  );
}
