import { useId } from "react";
import "./fields.css";

interface Props<T> {
  label: string;
  value: T;
  /** Each value, with its label. */
  options: (readonly [T, string])[];
  onChange: (value: T) => void;
}

/** A drop-down list with its label. */
export function Select<T extends string | number>({ label, value, options, onChange }: Props<T>) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChange(options[target.selectedIndex]?.[0] ?? value)}>
        {options.map(([each, words]) => (
          <option key={each} value={each}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Turns numbers into the options of a `Select`. */
export function numberOptions(numbers: number[]) {
  return numbers.map((number) => [number, `${number}`] as const);
}

/** Turns things with ids and names into the options of a `Select`. */
export function namedOptions(things: { id: string; name: string }[]) {
  return things.map(({ id, name }) => [id, name] as const);
}

/** Turns a record of values and labels into the options of a `Select`. */
export function optionsOf<T extends string>(words: Record<T, string>) {
  return Object.entries(words) as [T, string][];
}
