import { createContext, use, type ComponentProps } from "react";
import { ProblemError } from "../api/errors";
import { Field } from "../ui/forms/fields";
import { humanise } from "../ui/format";
import { ErrorMessage } from "../ui/messages";
import "./fields.css";

/** One thing wrong with what was sent. `place` is a path such as `resources.0.calculation`. */
export interface Fault {
  place: string;
  /** The fault's position in a formula, from 0. */
  position?: number;
  message: string;
}

const PARTS = "core_mechanic|attributes|skills|resources|custom_dice|ranks|ladder|invoking|effect";
const FIELDS = "name|description|version|license|attribution|reference|modifier|target";
const START = new RegExp(
  String.raw`(?:^|(?<=[.;]) )(?:system\.)?((?:${PARTS})(?:\.[^:]*?)?|${FIELDS})(?:[,:] at position (\d+))?: `,
  "g",
);

/** Parses the faults in an error, each written `place, at position 4: words`. One that names no place is kept whole. */
export function parseFaults(error: Error | null): Fault[] {
  if (!error) return [];
  const detail = error instanceof ProblemError ? error.detail : error.message;
  const starts = [...detail.matchAll(START)];
  if (starts[0]?.index !== 0) return [{ place: "", message: error.message }];
  return starts.map(({ 0: start, 1: place = "", 2: position, index }, count) => ({
    place,
    position: position === undefined ? undefined : Number(position),
    message: detail.slice(index + start.length, starts[count + 1]?.index).replace(/;$/, "."),
  }));
}

/** Gives a field the faults of the form around it. */
export const FaultsContext = createContext<Fault[]>([]);

/** Every fault, each under the name of its field. */
export function FaultList({ faults }: { faults: Fault[] }) {
  if (faults.length === 0) return null;
  const told = faults.map(({ place, position, message }) => {
    const steps = place.split(".").map((step) => (/^\d+$/.test(step) ? `row ${Number(step) + 1}` : step));
    const where = position === undefined ? steps : [...steps, `character ${position + 1}`];
    const plainly = message.replace(/^must (not be empty|be given)\.$/, "Fill this in.");
    return place ? `${humanise(where.join(", "))}: ${plainly}` : message;
  });
  return (
    <div className="fault-list">
      <ErrorMessage message={told.join("\n")} />
    </div>
  );
}

interface Props extends ComponentProps<typeof Field> {
  place: string;
  value: string;
}

/** A formula, and under it any fault, with the character at fault marked. */
export function FormulaField({ place, ...field }: Props) {
  const fault = use(FaultsContext).find((each) => each.place === place);
  const at = fault?.position;
  // The server trims a formula, and counts its code points.
  const characters = Array.from(field.value.trim());
  return (
    <div className="formula-field">
      <Field spellCheck={false} autoCapitalize="off" maxLength={300} aria-invalid={fault !== undefined} {...field} />
      {at !== undefined && (
        <small className="fault">
          <code>
            {characters.slice(0, at).join("")}
            <mark>{characters[at] ?? " "}</mark>
            {characters.slice(at + 1).join("")}
          </code>
          At character {at + 1}: {fault?.message}
        </small>
      )}
    </div>
  );
}
