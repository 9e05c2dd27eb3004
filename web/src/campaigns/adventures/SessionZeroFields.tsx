import { useState } from "react";
import { Field, NumberField, optionsOf, RadioGroup, Select, TextArea, type RadioOption } from "../../ui/forms/fields";
import type { SessionZero } from "./requests";

const DIFFICULTIES: RadioOption<SessionZero["difficulty"]>[] = [
  { value: "gentle", label: "Gentle", detail: "Easier checks and frailer foes. Nobody dies for good." },
  { value: "standard", label: "Standard", detail: "As written. Some foes spare the fallen." },
  { value: "hard", label: "Hard", detail: "Harder checks and tougher foes, who spare nobody." },
];
const LENGTHS = optionsOf<SessionZero["reply_length"]>({ short: "Short", medium: "Medium", long: "Long" });
const ROLLERS = optionsOf<SessionZero["dice_rolled_by"]>({
  engine: "Lanthorn",
  players: "The players, who type each face",
});

interface Props {
  agreed: SessionZero;
  onChange: (next: SessionZero) => void;
}

/** The session zero fields: tone, content limits, difficulty, who rolls the dice, and caps. */
export function SessionZeroFields({ agreed, onChange }: Props) {
  // Kept as typed, so that a new line is not dropped before anything is on it.
  const [limits, setLimits] = useState(agreed.content_limits.join("\n"));
  const change = (changes: Partial<SessionZero>) => onChange({ ...agreed, ...changes });

  return (
    <>
      <RadioGroup
        legend="Difficulty"
        options={DIFFICULTIES}
        chosen={agreed.difficulty}
        onChange={(difficulty) => change({ difficulty })}
      />
      <Select
        label="Who rolls the dice"
        value={agreed.dice_rolled_by}
        options={ROLLERS}
        onChange={(dice_rolled_by) => change({ dice_rolled_by })}
      />
      <p className="soft">The rest is for a model. An adventure's own prose is read out as it was written.</p>
      <Field
        label="Tone"
        placeholder="Dry and eerie"
        maxLength={200}
        value={agreed.tone}
        onChange={(tone) => change({ tone })}
      />
      <TextArea
        label="Keep out of the story, one to a line"
        value={limits}
        onChange={(text) => {
          setLimits(text);
          change({ content_limits: text.split("\n").filter((line) => line.trim()) });
        }}
      />
      <div className="field-row">
        <Select
          label="Reply length"
          value={agreed.reply_length}
          options={LENGTHS}
          onChange={(reply_length) => change({ reply_length })}
        />
        <NumberField
          label="Most calls in a turn"
          min={1}
          max={20}
          initial={agreed.max_calls}
          onChange={(calls) => change({ max_calls: calls ?? null })}
        />
        <NumberField
          label="Most tokens in all"
          min={1}
          initial={agreed.max_tokens}
          onChange={(tokens) => change({ max_tokens: tokens ?? null })}
        />
        <NumberField
          label="Most US dollars in all"
          min={0.01}
          max={1_000_000}
          step="any"
          initial={agreed.max_cost_usd}
          onChange={(dollars) => change({ max_cost_usd: dollars ?? null })}
        />
      </div>
    </>
  );
}
