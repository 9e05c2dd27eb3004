import { Field, NumberField } from "../../ui/forms/fields";
import { RowList } from "./RowList";
import type { Band } from "../types";

/** The outcomes of a system that names none. */
export const PASS_OR_FAIL: Band[] = [
  { name: "failure", max: -1 },
  { name: "success", min: 0 },
];

/** The fields for a mechanic's outcomes, and the range of numbers that gives each. */
export function OutcomeBands({ bands, onChange }: { bands: Band[]; onChange: (bands: Band[]) => void }) {
  return (
    <>
      <small>They may not overlap or leave a gap. The lowest needs no From, and the highest no To.</small>
      <RowList noun="outcome" rows={bands} blank={{ name: "" }} onChange={onChange}>
        {({ name, min, max }, change) => (
          <>
            <Field label="Name" required maxLength={80} value={name} onChange={(name) => change({ name })} />
            <NumberField label="From" initial={min} onChange={(min) => change({ min })} />
            <NumberField label="To" initial={max} onChange={(max) => change({ max })} />
          </>
        )}
      </RowList>
    </>
  );
}
