import { Checkbox, Field, NumberField, Select } from "../../ui/forms/fields";
import type { EditorProps } from "./draft";
import { FormulaField } from "../faults";
import { RowList } from "./RowList";
import { isCalled } from "../terms";

const WORD = { required: true, maxLength: 80 };

export function AttributeFields({ draft, change }: EditorProps) {
  return (
    <>
      <small>A score is its own modifier, unless a formula of “score” says otherwise, as (score - 10) / 2 does.</small>
      <RowList
        noun="attribute"
        rows={draft.attributes}
        blank={{ min_value: 0, default_value: 0, max_value: 5, ...numbersOfTheLast(draft) }}
        onChange={(attributes) => change({ attributes })}
      >
        {(row, edit, index) => (
          <>
            <NameFields row={row} edit={edit} />
            <NumberField
              label="Lowest"
              required
              initial={row.min_value}
              onChange={(min_value) => edit({ min_value })}
            />
            <NumberField
              label="Default"
              required
              initial={row.default_value}
              onChange={(default_value) => edit({ default_value })}
            />
            <NumberField
              label="Highest"
              required
              initial={row.max_value}
              onChange={(max_value) => edit({ max_value })}
            />
            <FormulaField
              label="Modifier"
              place={`attributes.${index}.modifier_formula`}
              placeholder="score"
              value={row.modifier_formula ?? ""}
              onChange={(text) => edit({ modifier_formula: text || null })}
            />
            <DescriptionField row={row} edit={edit} />
          </>
        )}
      </RowList>
    </>
  );
}

function numbersOfTheLast({ attributes }: EditorProps["draft"]) {
  const last = attributes.at(-1);
  return last && { ...last, name: "", abbreviation: "", description: null };
}

export function SkillFields({ draft, change }: EditorProps) {
  return (
    <RowList noun="skill" rows={draft.skills} blank={{ name: "" }} onChange={(skills) => change({ skills })}>
      {(row, edit) => (
        <>
          <Field label="Name" {...WORD} value={row.name} onChange={(name) => edit({ name })} />
          <LinkSelect
            label="Attribute"
            among={draft.attributes}
            value={row.linked_attribute}
            onChange={(linked_attribute) => edit({ linked_attribute })}
          />
          <DescriptionField row={row} edit={edit} />
        </>
      )}
    </RowList>
  );
}

/** The fields for resources that are spent and regained, and for the one that pays for invoking an aspect. */
export function ResourceFields({ draft: { resources, invoking }, change }: EditorProps) {
  return (
    <>
      <small>
        A maximum can use “level”, an attribute for its score, and that with “_mod”. What recovers on “scene” or
        “session” does so by itself, and any other occasion is called for.
      </small>
      <RowList
        noun="resource"
        rows={resources}
        blank={{ name: "", abbreviation: "" }}
        onChange={(resources) => change({ resources })}
      >
        {(row, edit, index) => (
          <>
            <NameFields row={row} edit={edit} />
            <NumberField label="Lowest" initial={row.min_value} onChange={(min_value) => edit({ min_value })} />
            <FormulaField
              label="Maximum"
              place={`resources.${index}.calculation`}
              placeholder="No limit"
              value={row.calculation ?? ""}
              onChange={(text) => edit({ calculation: text || null })}
            />
            <Field
              label="Recovers on"
              maxLength={80}
              value={row.recovers_on ?? ""}
              onChange={(text) => edit({ recovers_on: text || null })}
            />
            <DescriptionField row={row} edit={edit} />
            <Checkbox
              label="Starts empty, and fills as things go wrong"
              checked={row.starts_empty ?? false}
              onChange={(starts_empty) => edit({ starts_empty })}
            />
          </>
        )}
      </RowList>
      {(invoking ?? resources[0]) && (
        <div className="fields">
          <LinkSelect
            label="Invoking an aspect spends"
            among={resources}
            value={invoking?.resource}
            onChange={(resource) => change({ invoking: resource ? { bonus: 2, ...invoking, resource } : null })}
          />
          {invoking && (
            <NumberField
              label="And adds"
              required
              initial={invoking.bonus}
              onChange={(bonus) => change({ invoking: { ...invoking, bonus } })}
            />
          )}
        </div>
      )}
    </>
  );
}

interface Named {
  name?: string;
  abbreviation?: string;
}

function NameFields({ row: { name = "", abbreviation = "" }, edit }: { row: Named; edit: (changes: Named) => void }) {
  // The abbreviation follows the name until it is given one of its own.
  const rename = (next: string) => edit({ name: next, ...(abbreviation === name && { abbreviation: next }) });
  return (
    <>
      <Field label="Name" {...WORD} value={name} onChange={rename} />
      <Field label="Abbreviation" {...WORD} value={abbreviation} onChange={(abbreviation) => edit({ abbreviation })} />
    </>
  );
}

interface Described {
  description?: string | null;
}

function DescriptionField({ row, edit }: { row: Described; edit: (changes: Described) => void }) {
  return (
    <Field label="Description" value={row.description ?? ""} onChange={(text) => edit({ description: text || null })} />
  );
}

interface LinkProps {
  label: string;
  among: Named[];
  value: string | null | undefined;
  onChange: (name: string | null) => void;
}

function LinkSelect({ label, among, value, onChange }: LinkProps) {
  const names = [...new Set(among.flatMap(({ name }) => (name ? [name] : [])))];
  const chosen = value ? (among.find((each) => isCalled(each, value))?.name ?? value) : "";
  const lost = chosen && !names.includes(chosen) ? [[chosen, `${chosen} (missing)`] as const] : [];
  const options = [["", "None"] as const, ...names.map((name) => [name, name] as const), ...lost];
  return <Select label={label} value={chosen} options={options} onChange={(name) => onChange(name || null)} />;
}
