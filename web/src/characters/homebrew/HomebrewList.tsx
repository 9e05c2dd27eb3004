import { useState } from "react";
import type { Homebrew } from "../types";
import { HomebrewForm } from "./HomebrewForm";
import { KINDS, withRecord, type HomebrewKind, type HomebrewRecord } from "./records";

interface Props {
  homebrew: Homebrew;
  classId: string | null;
  /** May return a promise. If that is rejected, the form stays open and shows the error. */
  onChange: (homebrew: Homebrew) => unknown;
}

/** Lists a character's homebrew backgrounds, feats, items and spells. */
export function HomebrewList({ homebrew, classId, onChange }: Props) {
  const [open, setOpen] = useState<{ kind: HomebrewKind; id?: string; record: HomebrewRecord }>();
  const kinds = Object.keys(KINDS) as HomebrewKind[];
  const records = kinds.flatMap((kind) =>
    Object.entries((homebrew[kind] ?? {}) as Record<string, HomebrewRecord>).map(([id, record]) => ({
      kind,
      id,
      record,
    })),
  );

  return (
    <section className="stack" aria-label="Your own rules">
      <h3>Your own rules</h3>
      <p className="soft">The SRD has one background and one feat. What you write here is offered beside its own.</p>
      {records.length > 0 && (
        <ul className="lines">
          {records.map((each) => (
            <li key={`${each.kind}:${each.id}`} className="row">
              <span className="grow">
                {each.record.name} <span className="tag">{KINDS[each.kind].noun}</span>
              </span>
              <button className="plain" aria-label={`Edit ${each.record.name}`} onClick={() => setOpen(each)}>
                Edit
              </button>
            </li>
          ))}
        </ul>
      )}
      <div className="row">
        {kinds.map((kind) => (
          <button key={kind} className="chip" onClick={() => setOpen({ kind, record: KINDS[kind].blank(classId) })}>
            New {KINDS[kind].noun}
          </button>
        ))}
      </div>
      {open && (
        <HomebrewForm
          {...open}
          laidOver={(record) => withRecord(homebrew, open.kind, open.id, record)}
          onChange={onChange}
          onClose={() => setOpen(undefined)}
        />
      )}
    </section>
  );
}
