import { useId } from "react";
import { optionsOf } from "./fields";
import "./SegmentedControl.css";

interface Props<T extends string> {
  label: string;
  /** The label of each value. */
  words: Record<T, string>;
  chosen: T;
  onChange: (value: T) => void;
}

/** A few radio buttons, drawn as one switch. */
export function SegmentedControl<T extends string>({ label, words, chosen, onChange }: Props<T>) {
  const name = useId();
  return (
    <div className="segments" role="radiogroup" aria-label={label}>
      {optionsOf(words).map(([value, text]) => (
        <label key={value}>
          <input type="radio" name={name} checked={value === chosen} onChange={() => onChange(value)} />
          {text}
        </label>
      ))}
    </div>
  );
}
