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

/** A text area with its label. */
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

/** A checkbox, and a line on what it means. */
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

/** One of a few choices, and a line on what it means. */
export interface RadioOption<T> {
  value: T;
  label: string;
  detail: string;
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
      {options.map(({ value, label, detail }) => (
        <label key={value}>
          <input type="radio" name={name} checked={value === chosen} onChange={() => onChange(value)} />
          <span>
            <strong>{label}</strong> <small>{detail}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
