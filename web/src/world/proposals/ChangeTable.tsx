import type { Change } from "../../api/types";
import { asText, isSame, nameOf, valueOf, type Entry } from "../entries";
import { SECTIONS } from "../sections";
import { labelOf, useEntryNames } from "../fieldLabels";
import "./ChangeTable.css";

/** What a proposal does to one entry: each field that differs, before and after. */
export function ChangeTable({ change }: { change: Change }) {
  const { section, before, after } = change;
  const known = SECTIONS.find(({ name }) => name === section);
  const fields = Object.keys({ ...before, ...after })
    .filter((field) => field !== known?.idField)
    .filter((field) => !isSame(valueOf(before, field), valueOf(after, field)));
  const names = useEntryNames(fields);
  const shown = (entry: Entry | null, field: string) => names(field, valueOf(entry, field)) ?? valueOf(entry, field);

  return (
    <div className="change">
      <div className="row">
        <h3>{headingOf(change, known?.noun ?? section)}</h3>
        {(after ?? before)?.secret === true && <span className="tag strong">Secret</span>}
        {before?.secret === true && after && !after.secret && <span className="tag strong">Reveals a secret</span>}
      </div>
      {fields.length === 0 ? (
        <p className="soft">No field changes.</p>
      ) : (
        <table>
          <thead>
            <tr>
              <th scope="col">Field</th>
              <th scope="col">Before</th>
              <th scope="col">After</th>
            </tr>
          </thead>
          <tbody>
            {fields.map((field) => (
              <tr key={field}>
                <th scope="row">{labelOf(field)}</th>
                <Cell value={shown(before, field)} />
                <Cell value={shown(after, field)} />
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}

function headingOf({ section, entry_id, before, after }: Change, noun: string): string {
  if (section === "scene" && after && after.scene_id !== before?.scene_id)
    return `New scene: ${nameOf(after, entry_id)}`;
  if (section === "grants") return `Reward for ${nameOf(after, entry_id)}`;
  const verb = before ? (after ? "Change" : "Remove") : "Add";
  return `${verb} ${noun}: ${nameOf(before ?? after, entry_id)}`;
}

function Cell({ value }: { value: unknown }) {
  return <td>{asText(value) || <i className="soft">{value === undefined ? "not set" : "empty"}</i>}</td>;
}
