import { useId, useState, type ReactNode } from "react";
import { humanise } from "../../ui/format";
import { singleClick } from "../../ui/singleClick";
import "../fields.css";

interface Props<Row> {
  /** What one row is, such as `skill`. */
  noun: string;
  rows: Row[];
  blank: NoInfer<Row>;
  onChange: (rows: Row[]) => void;
  children: (row: Row, change: (changes: Partial<Row>) => void, index: number) => ReactNode;
}

/** An editable list of rows of fields, with buttons to add and remove rows. */
export function RowList<Row>({ noun, rows, blank, onChange, children }: Props<Row>) {
  // Number fields keep their own text, so the rows are remounted when one is removed.
  const [removals, setRemovals] = useState(0);
  const [added, setAdded] = useState<number>();
  const adderId = useId();

  function add() {
    setAdded(rows.length);
    onChange([...rows, blank]);
  }

  function remove(index: number) {
    setAdded(undefined);
    setRemovals(removals + 1);
    onChange(rows.filter((_, each) => each !== index));
    document.getElementById(adderId)?.focus({ preventScroll: true });
  }

  return (
    <div className="rows">
      {rows.map((row, index) => (
        <div
          key={`${removals}-${index}`}
          ref={index === added ? focusWithin : undefined}
          role="group"
          aria-label={`${humanise(noun)} ${index + 1}`}
        >
          <div className="fields">
            {children(row, (changes) => onChange(rows.with(index, { ...row, ...changes })), index)}
          </div>
          <button type="button" aria-label={`Remove ${noun} ${index + 1}`} {...singleClick(() => remove(index))}>
            ×
          </button>
        </div>
      ))}
      <button id={adderId} type="button" className="chip" {...singleClick(add)}>
        Add {noun}
      </button>
    </div>
  );
}

function focusWithin(row: HTMLElement | null): void {
  row?.querySelector("input")?.focus();
}
