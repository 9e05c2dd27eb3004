import type { ComponentProps } from "react";
import { Field } from "./fields";

interface Props extends Omit<ComponentProps<typeof Field>, "onChange" | "value" | "defaultValue"> {
  /** The initial value. From then on the field keeps its own text, so that a half-typed number is left alone. */
  initial: number | null | undefined;
  onChange: (value: number | undefined) => void;
}

/** A number with its label. An empty one is `undefined`. */
export function NumberField({ initial, onChange, ...field }: Props) {
  return (
    <Field
      type="number"
      defaultValue={initial ?? ""}
      onChange={(text) => onChange(text === "" ? undefined : Number(text))}
      {...field}
    />
  );
}
