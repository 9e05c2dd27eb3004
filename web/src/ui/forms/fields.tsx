import { useId, type ComponentProps, type TextareaHTMLAttributes } from "react";
import "./fields.css";

interface FieldProps extends Omit<ComponentProps<"input">, "onChange"> {
  label: string;
  hint?: string;
  onChange: (value: string) => void;
}

/** A one-line text field with its label, and a hint that screen readers read with it. */
export function Field({ label, hint, onChange, ...input }: FieldProps) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        aria-describedby={hint && `${id}-hint`}
        onChange={(event) => onChange(event.target.value)}
        {...input}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface TextAreaProps extends Omit<TextareaHTMLAttributes<HTMLTextAreaElement>, "onChange"> {
  label: string;
  onChange: (value: string) => void;
}

export function TextArea({ label, onChange, ...textarea }: TextAreaProps) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <textarea id={id} rows={3} onChange={(event) => onChange(event.target.value)} {...textarea} />
    </div>
  );
}

interface CheckboxProps {
  label: string;
  detail?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, detail, checked, onChange }: CheckboxProps) {
  return (
    <label className="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      <span>
        {label} {detail && <small>{detail}</small>}
      </span>
    </label>
  );
}

export interface RadioOption<T> {
  value: T;
  label: string;
  detail: string;
  disabled?: boolean;
}

interface RadioGroupProps<T> {
  legend: string;
  options: RadioOption<T>[];
  chosen: T;
  onChange: (value: T) => void;
}

export function RadioGroup<T extends string>({ legend, options, chosen, onChange }: RadioGroupProps<T>) {
  const name = useId();
  return (
    <fieldset className="options">
      <legend>{legend}</legend>
      {options.map(({ value, label, detail, disabled }) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === chosen}
            disabled={disabled}
            onChange={() => onChange(value)}
          />
          <span>
            <strong>{label}</strong> <small>{detail}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

interface NumberFieldProps extends Omit<FieldProps, "onChange" | "value" | "defaultValue"> {
  /** The initial value. From then on the field keeps its own text, so that a half-typed number is left alone. */
  initial: number | null | undefined;
  onChange: (value: number | undefined) => void;
}

/** A number with its label. An empty one is `undefined`. */
export function NumberField({ initial, onChange, ...field }: NumberFieldProps) {
  return (
    <Field
      type="number"
      defaultValue={initial ?? ""}
      onChange={(text) => onChange(text === "" ? undefined : Number(text))}
      {...field}
    />
  );
}

interface SelectProps<T> {
  label: string;
  value: T;
  /** Each value, with its label. */
  options: (readonly [T, string])[];
  onChange: (value: T) => void;
}

export function Select<T extends string | number>({ label, value, options, onChange }: SelectProps<T>) {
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
