import { useState } from "react";
import { Link, useLocation } from "wouter";
import { routes } from "../../app/routes";
import { ABILITIES, formatId } from "../../characters/format";
import { idOptions, SKILLS } from "../terms";
import { Field, NumberField, Select } from "../../ui/forms/fields";
import { Form, Submit } from "../../ui/forms/Form";
import { ErrorMessage } from "../../ui/messages";
import { Page } from "../../ui/Page";
import { useFormDraft } from "../../ui/hooks/useFormDraft";
import { AttackFields } from "./AttackFields";
import { DefenseFields } from "./DefenseFields";
import { JsonField } from "./JsonField";
import { MultiattackFields } from "./MultiattackFields";
import { xpFor } from "./statBlockMath";
import { DEFAULT_SPEEDS, useSaveMonster, type Monster, type StatBlock } from "./requests";

const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"] as const;
const TYPES = [
  "aberration",
  "beast",
  "celestial",
  "construct",
  "dragon",
  "elemental",
  "fey",
  "fiend",
  "giant",
  "humanoid",
  "monstrosity",
  "ooze",
  "plant",
  "undead",
] as const;
const SPEED_TYPES = ["walk", "fly", "swim", "climb", "burrow"];
const SENSES = ["darkvision", "blindsight", "tremorsense", "truesight"];

export interface EditorProps {
  block: StatBlock;
  change: (changes: Partial<StatBlock>) => void;
}

/** The form for a whole stat block. It is saved over `own`, or else as a new monster. */
export function MonsterEditor({ title, initial, own }: { title: string; initial: StatBlock; own?: Monster }) {
  const [, navigate] = useLocation();
  const [block, setBlock] = useFormDraft(`monster:${own ? `${own.id}:${own.version}` : initial.name}`, initial);
  // The version that editing began from, so that a refresh cannot hide someone else's change.
  const [original] = useState(own);
  const saving = useSaveMonster(original);
  const editing: EditorProps = { block, change: (changes) => setBlock({ ...block, ...changes }) };

  return (
    <Page title={title}>
      <Form
        asksBeforeLeaving
        isBusy={saving.isPending}
        onSubmit={() => saving.mutate(block, { onSuccess: ({ id }) => navigate(routes.monster(id)) })}
      >
        <Basics {...editing} />
        <Amounts {...editing} field="scores" legend="Ability scores" names={ABILITIES} blank="10" />
        <Amounts {...editing} field="speeds" legend="Speeds, in feet" names={SPEED_TYPES} />
        <Amounts {...editing} field="senses" legend="Senses, in feet" names={SENSES} />
        <details>
          <summary>Saving throws and skills</summary>
          <div className="stack">
            <Amounts {...editing} field="saves" legend="Saving throw bonuses" names={ABILITIES} />
            <Amounts {...editing} field="skills" legend="Skill bonuses" names={SKILLS} />
          </div>
        </details>
        <DefenseFields {...editing} />
        <AttackFields {...editing} />
        <MultiattackFields {...editing} />
        <h2>Traits and other actions</h2>
        <p className="soft">
          Each is an effect under its id, in the vocabulary of docs/homebrew.md. The quickest way to one is to copy it
          from a monster that has it.
        </p>
        <JsonField
          label="Features, as JSON"
          initial={block.features ?? {}}
          onChange={(features) => editing.change({ features })}
        />
        {saving.error && <ErrorMessage message={saving.error.message} />}
        <Submit label="Save monster" isBusy={saving.isPending}>
          <Link href={own ? routes.monster(own.id) : routes.bestiary}>Cancel</Link>
        </Submit>
      </Form>
    </Page>
  );
}

function Basics({ block, change }: EditorProps) {
  return (
    <>
      <Field label="Name" required value={block.name} onChange={(name) => change({ name })} />
      <div className="field-grid">
        <Select
          label="Size"
          value={block.size ?? "medium"}
          options={idOptions(SIZES)}
          onChange={(size) => change({ size })}
        />
        <Select
          label="Type"
          value={block.type ?? "monstrosity"}
          options={idOptions(TYPES)}
          onChange={(type) => change({ type })}
        />
        <NumberField
          label="Armour class"
          required
          min={0}
          max={100}
          initial={block.armor_class}
          onChange={(armor_class) => change({ armor_class })}
        />
        <NumberField
          label="Hit points"
          required
          min={1}
          initial={block.hit_points}
          onChange={(hit_points) => change({ hit_points })}
        />
        <NumberField
          label="Challenge rating"
          min={0}
          max={30}
          step={0.125}
          initial={block.challenge_rating}
          onChange={(challenge_rating) => change({ challenge_rating, xp: xpFor(challenge_rating ?? 0) })}
        />
        <NumberField
          key={block.challenge_rating}
          label="XP"
          min={0}
          initial={block.xp}
          onChange={(xp) => change({ xp })}
        />
        <NumberField
          label="Legendary actions"
          min={0}
          max={20}
          initial={block.legendary_actions}
          onChange={(legendary_actions) => change({ legendary_actions })}
        />
      </div>
    </>
  );
}

interface AmountsProps extends EditorProps {
  field: "scores" | "speeds" | "senses" | "saves" | "skills";
  legend: string;
  names: readonly string[];
  /** What an empty field counts as. */
  blank?: string;
}

function Amounts({ block, change, field, legend, names, blank }: AmountsProps) {
  const amounts: Record<string, number> = block[field] ?? (field === "speeds" ? DEFAULT_SPEEDS : {});
  return (
    <fieldset className="field-group">
      <legend>{legend}</legend>
      <div className="field-grid amounts">
        {names.map((name) => (
          <NumberField
            key={name}
            label={formatId(name)}
            placeholder={blank}
            initial={amounts[name]}
            onChange={(amount) => change({ [field]: { ...amounts, [name]: amount } })}
          />
        ))}
      </div>
    </fieldset>
  );
}
