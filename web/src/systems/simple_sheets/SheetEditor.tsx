import { useState, type ReactNode } from "react";
import { houseRuleWrites, useChangeHouseRules } from "../house_rules/requests";
import { isCalled, keyOf } from "../terms";
import type { SheetForm, SystemInPlay } from "../types";
import { FormDialog } from "../../ui/FormDialog";
import { Field, NumberField, Select, TextArea } from "../../ui/forms/fields";
import { humanise } from "../../ui/format";
import { asText, makeUniqueId, valueOf, type Entry } from "../../world/entries";
import { linesOf } from "./slashCommands";

type System = SystemInPlay["system"];
type Part = "attributes" | "skills" | "maximums";

interface Props {
  campaignId: string;
  system: System;
  actors: Map<string, Entry>;
  /** Undefined for a new sheet. */
  id?: string;
  onClose: () => void;
}

/** The form for a simple sheet. Whatever the system no longer has is left out when it is saved. */
export function SheetEditor({ campaignId, system, actors, id, onClose }: Props) {
  const { attributes = [], skills = [], resources = [], ranks = {} } = system;
  const entry = id === undefined ? undefined : actors.get(id);
  const [form, setForm] = useState(() => formOf(system, entry ?? {}));
  const [aspects, setAspects] = useState(() => (Array.isArray(entry?.aspects) ? entry.aspects.join("\n") : ""));
  // The ids as they were when the form opened, so that saving again after a lost response makes no second sheet.
  const [taken] = useState(actors);
  const saving = useChangeHouseRules(campaignId, (body: SheetForm) =>
    houseRuleWrites(campaignId).saveSheet(id ?? makeUniqueId(body.name, "sheet", taken), body),
  );
  const formulas = [system.core_mechanic.formula, ...Object.values(ranks), ...resources.map((it) => it.calculation)];

  const box = (part: Part, name: string) => ({
    label: name,
    initial: valueOf(form[part], name) as number | undefined,
    onChange: (value: number | string | undefined) => setForm({ ...form, [part]: { ...form[part], [name]: value } }),
  });

  return (
    <FormDialog
      title={entry ? `Edit ${asText(entry.name)}` : `A new sheet for ${system.name}`}
      verb="Save"
      change={saving}
      // Resources are sent with their latest values, since play goes on while the form is open.
      body={{ ...form, aspects: linesOf(aspects), resources: matchSystemNames(resources, entry?.resources) }}
      onClose={onClose}
    >
      <Field label="Name" required maxLength={200} value={form.name} onChange={(name) => setForm({ ...form, name })} />
      <Field
        label="Played by"
        hint="A user’s name. Nobody else then rolls for this sheet or spends what it has."
        maxLength={200}
        value={form.player ?? ""}
        onChange={(player) => setForm({ ...form, player: player || null })}
      />
      {formulas.some((formula) => /\blevel\b/i.test(formula ?? "")) && (
        <div className="field-grid">
          <NumberField label="Level" required initial={form.level} onChange={(level) => setForm({ ...form, level })} />
        </div>
      )}
      <Boxes legend="Attributes">
        {attributes.map(({ name, min_value, max_value, default_value }) => (
          <NumberField
            key={name}
            {...box("attributes", name)}
            hint={`${min_value} to ${max_value}`}
            min={min_value}
            max={max_value}
            placeholder={`${default_value}`}
          />
        ))}
      </Boxes>
      <Boxes legend="Skills">
        {skills.map(({ name, linked_attribute }) =>
          Object.keys(ranks).length > 0 ? (
            <Rank key={name} ranks={Object.keys(ranks)} {...box("skills", name)} />
          ) : (
            <NumberField key={name} {...box("skills", name)} placeholder={linked_attribute ?? undefined} />
          ),
        )}
      </Boxes>
      <Boxes legend="Maximums, if not the system’s">
        {resources.map(({ name, calculation }) => (
          <NumberField key={name} {...box("maximums", name)} placeholder={calculation ?? "No limit"} />
        ))}
      </Boxes>
      <TextArea label="Aspects, one to a line" value={aspects} onChange={setAspects} />
    </FormDialog>
  );
}

function Boxes({ legend, children }: { legend: string; children: ReactNode[] }) {
  if (children.length === 0) return null;
  return (
    <fieldset className="field-group">
      <legend>{legend}</legend>
      <div className="field-grid sheet-boxes">{children}</div>
    </fieldset>
  );
}

interface RankProps {
  label: string;
  ranks: string[];
  initial: string | number | undefined;
  onChange: (rating: string | number | undefined) => void;
}

/** Selects a rank. An imported sheet may have a number, or a rank that the system lacks, which stays an option. */
function Rank({ label, ranks, initial = "", onChange }: RankProps) {
  const [given] = useState(() => ranks.find((rank) => keyOf(rank) === keyOf(`${initial}`)) ?? initial);
  const [value, setValue] = useState(given);
  const options = [...new Set(["", ...ranks, given])].map((it) => [it, humanise(`${it}`) || "None"] as const);

  function choose(rating: string | number) {
    setValue(rating);
    onChange(rating === "" ? undefined : rating);
  }

  return <Select label={label} value={value} options={options} onChange={choose} />;
}

function formOf({ attributes = [], skills = [], resources = [] }: System, entry: Entry): SheetForm {
  return {
    name: asText(entry.name),
    player: asText(entry.player) || null,
    level: typeof entry.level === "number" ? entry.level : 1,
    attributes: matchSystemNames(attributes, entry.attributes),
    skills: matchSystemNames(skills, entry.skills),
    maximums: matchSystemNames(resources, entry.maximums),
  };
}

/** Keys a sheet's numbers by the system's own names, even if they were given by abbreviation or in another case. */
function matchSystemNames(
  parts: { name: string; abbreviation?: string | null }[],
  given: unknown,
): Record<string, number> {
  const numbers = Object.entries((given ?? {}) as Record<string, number>);
  const named = parts.flatMap((part) =>
    numbers.filter(([key]) => isCalled(part, key)).map(([, value]) => [part.name, value] as const),
  );
  return Object.fromEntries(named);
}
