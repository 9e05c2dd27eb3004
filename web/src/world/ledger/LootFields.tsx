import { Field, NumberField, TextArea } from "../../ui/forms/fields";
import type { Goods } from "./requests";

export function LootFields({ goods, onChange }: { goods: Goods; onChange: (goods: Goods) => void }) {
  const text = (name: Exclude<keyof Goods, "qty">) => ({
    value: goods[name] ?? "",
    onChange: (typed: string) => onChange({ ...goods, [name]: typed }),
  });
  return (
    <>
      <Field label="Name" required {...text("name")} />
      <div className="field-grid">
        <NumberField
          label="How many"
          required
          min={1}
          initial={goods.qty}
          onChange={(qty) => onChange({ ...goods, qty })}
        />
        <Field label="Value of one" maxLength={100} {...text("est_value")} />
        <Field label="Currency" maxLength={100} {...text("currency")} />
      </div>
      <TextArea label="Notes" {...text("notes")} />
    </>
  );
}
