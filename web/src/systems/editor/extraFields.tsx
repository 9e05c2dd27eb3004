import { Field, NumberField, TextArea } from "../../ui/forms/fields";
import type { EditorProps } from "./draft";
import { FormulaField } from "../faults";
import { RowList } from "./RowList";

const WORD = { required: true, maxLength: 80 };
const TWO_FACES = [
  { label: "blank", value: 0 },
  { label: "hit", value: 1 },
];

export function DiceFields({ draft, change }: EditorProps) {
  return (
    <>
      <small>A formula rolls two dice called boost as 2d[boost].</small>
      <RowList
        noun="die"
        rows={draft.custom_dice}
        blank={{ name: "", faces: TWO_FACES }}
        onChange={(custom_dice) => change({ custom_dice })}
      >
        {({ name, faces }, edit) => (
          <>
            <Field label="Name" {...WORD} value={name} onChange={(name) => edit({ name })} />
            <RowList noun="face" rows={faces} blank={{ label: "", value: 0 }} onChange={(faces) => edit({ faces })}>
              {({ label, value }, editFace) => (
                <>
                  <Field label="Label" {...WORD} value={label} onChange={(label) => editFace({ label })} />
                  <NumberField label="Value" initial={value} onChange={(value) => editFace({ value })} />
                </>
              )}
            </RowList>
          </>
        )}
      </RowList>
    </>
  );
}

/** The fields for ranks, which are words for skills, and for the ladder, which has words for totals. */
export function RankAndLadderFields({ draft: { ranks, ladder }, change }: EditorProps) {
  const rankNames = ranks.map(({ name }) => name.trim());
  const totals = ladder.map(({ total }) => total);
  return (
    <>
      <small>A rank is a word that a sheet can give for a skill, worth a formula of “level”.</small>
      <RowList noun="rank" rows={ranks} blank={{ name: "", formula: "level" }} onChange={(ranks) => change({ ranks })}>
        {({ name, formula }, edit, index) => (
          <>
            <Field
              label="Name"
              {...WORD}
              {...unique(rankNames, index)}
              value={name}
              onChange={(name) => edit({ name })}
            />
            <FormulaField
              label="Worth"
              place={`ranks.${name.trim()}`}
              required
              value={formula}
              onChange={(formula) => edit({ formula })}
            />
          </>
        )}
      </RowList>
      <small>The ladder has a word for each total, which a roll card shows.</small>
      <RowList
        noun="rung"
        rows={ladder}
        blank={{ name: "", total: (totals.at(-1) ?? -1) + 1 }}
        onChange={(ladder) => change({ ladder })}
      >
        {({ name, total }, edit, index) => (
          <>
            <Field label="Word" {...WORD} value={name} onChange={(name) => edit({ name })} />
            <NumberField
              label="Total"
              required
              {...unique(totals, index)}
              initial={total}
              onChange={(total) => edit({ total })}
            />
          </>
        )}
      </RowList>
    </>
  );
}

/** Returns props that make a repeated key invalid, since two rows with one key would reach the server as one. */
function unique(keys: unknown[], index: number) {
  const isRepeated = keys.slice(0, index).some((key) => key === keys[index]);
  return {
    "aria-invalid": isRepeated,
    ref: (input: HTMLInputElement | null) => input?.setCustomValidity(isRepeated ? "An earlier row has this too." : ""),
  };
}

/** The fields for a game system's licence and attribution, and where its rules are. */
export function CreditFields({ draft, change }: EditorProps) {
  const box = (field: "license" | "reference" | "attribution") => ({
    value: draft[field] ?? "",
    onChange: (text: string) => change({ [field]: text || null }),
  });
  return (
    <>
      <div className="fields">
        <Field label="Version" {...WORD} value={draft.version} onChange={(version) => change({ version })} />
        <Field label="Licence" maxLength={80} {...box("license")} />
        <Field label="Address of its rules" type="url" maxLength={500} {...box("reference")} />
      </div>
      <TextArea label="Attribution" rows={2} {...box("attribution")} />
    </>
  );
}
