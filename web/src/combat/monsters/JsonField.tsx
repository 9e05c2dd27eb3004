import { useState } from "react";
import { TextArea } from "../../ui/forms/fields";

const MOST_ROWS = 18;

interface Props<T> {
  label: string;
  initial: T;
  onChange: (value: T) => void;
}

/** Edits an object as JSON. Invalid JSON shows an error and blocks the form. The server validates the content. */
export function JsonField<T extends object>({ label, initial, onChange }: Props<T>) {
  const [text, setText] = useState(() => JSON.stringify(initial, null, 2));
  const fault = faultIn(text);

  function type(typed: string) {
    setText(typed);
    if (!faultIn(typed)) onChange(JSON.parse(typed) as T);
  }

  return (
    <div className="json-field">
      <TextArea
        label={label}
        rows={Math.min(MOST_ROWS, text.split("\n").length + 1)}
        spellCheck={false}
        autoCapitalize="off"
        aria-invalid={fault !== ""}
        value={text}
        onChange={type}
        onInput={({ currentTarget }) => currentTarget.setCustomValidity(faultIn(currentTarget.value))}
      />
      <small role="status">{fault}</small>
    </div>
  );
}

function faultIn(text: string): string {
  try {
    const value: unknown = JSON.parse(text);
    return value && typeof value === "object" && !Array.isArray(value) ? "" : "This must be an object, in { }.";
  } catch (error) {
    return `This is not JSON. ${(error as SyntaxError).message}`;
  }
}
