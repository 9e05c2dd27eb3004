import { formatValue, type Entry } from "./entries";
import { labelOf, useEntryNames } from "./fieldLabels";
import "./FieldList.css";

/** Lists an entry's fields as plain text, leaving out those in `except`. */
export function FieldList({ entry, except }: { entry: Entry; except: string[] }) {
  const fields = Object.entries(entry).filter(([field]) => !except.includes(field));
  const names = useEntryNames(fields.map(([field]) => field));
  if (fields.length === 0) return null;
  return (
    <dl className="field-list">
      {fields.map(([field, value]) => (
        <div key={field}>
          <dt>{labelOf(field)}</dt> <dd>{names(field, value) ?? formatValue(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
