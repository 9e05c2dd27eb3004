import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { FormDialog } from "../../ui/FormDialog";
import { Dialog } from "../../ui/Dialog";
import { Checkbox } from "../../ui/forms/fields";
import { formatTimestamp } from "../../ui/format";
import { QueryResult } from "../../ui/Loaded";
import { restoreQuery, snapshotQuery, snapshotsQuery } from "../queries";
import { usePermissions } from "../usePermissions";
import { SheetBody } from "../sheet/SheetBody";
import type { Character } from "../types";
import { changes, useChangeCharacter } from "../mutations";
import { SheetDiff, type Facts } from "./SheetDiff";

/** Lists every version of a character, each of which can be viewed or restored. */
export function VersionHistory({ character }: { character: Character }) {
  const { canRewrite } = usePermissions(character);
  const [open, setOpen] = useState<{ verb: keyof typeof DIALOGS; version: number }>();
  const Opened = open && DIALOGS[open.verb];
  const offer = (verb: keyof typeof DIALOGS, version: number) => (
    <button className="chip" aria-label={`${verb} version ${version}`} onClick={() => setOpen({ verb, version })}>
      {verb}
    </button>
  );

  return (
    <div className="stack narrow">
      <p className="soft">Each change leaves a snapshot. Restoring one is a change too, so nothing is lost.</p>
      <QueryResult query={useQuery(snapshotsQuery(character))} waiting="Turning back the pages">
        {({ items }) => (
          <ul className="lines shop whole" aria-label="Snapshots">
            {items.map(({ version, level, reason, created_at }) => (
              <li key={version}>
                <div>
                  <p>{reason}</p>
                  <small>{`Version ${version} · level ${level} · ${formatTimestamp(created_at)}`}</small>
                </div>
                <div className="row">
                  {offer("View", version)}
                  {version === character.version ? (
                    <span className="tag">present</span>
                  ) : (
                    canRewrite && offer("Restore", version)
                  )}
                </div>
              </li>
            ))}
          </ul>
        )}
      </QueryResult>
      {Opened && <Opened character={character} version={open.version} onClose={() => setOpen(undefined)} />}
    </div>
  );
}

interface Props {
  character: Character;
  version: number;
  onClose: () => void;
}

function VersionDialog({ character, version, onClose }: Props) {
  return (
    <Dialog title={`Version ${version}`} shape="drawer" onClose={onClose}>
      <QueryResult query={useQuery(snapshotQuery(character, version))} waiting="Turning back the pages">
        {({ name, character: { sheet } }) => (
          <div className="stack">
            <p>
              <strong>{name}</strong>, {sheet.description}
            </p>
            <SheetBody sheet={sheet} />
          </div>
        )}
      </QueryResult>
    </Dialog>
  );
}

function RestoreDialog({ character, version, onClose }: Props) {
  const [keepsBelongings, setKeepsBelongings] = useState(true);
  const body = { version, keep_belongings: keepsBelongings };
  const preview = useQuery(restoreQuery(character, body));
  return (
    <FormDialog
      title={`Restore version ${version}?`}
      verb="Restore it"
      change={useChangeCharacter(character, changes.restore)}
      body={body}
      onClose={onClose}
    >
      <Checkbox
        label="Keep the present gear, coins and experience"
        checked={keepsBelongings}
        onChange={setKeepsBelongings}
      />
      <QueryResult query={preview} waiting="Comparing them">
        {({ before, after }) => (
          <SheetDiff before={before.sheet} after={after.sheet} more={[factsOf(before), factsOf(after)]} />
        )}
      </QueryResult>
    </FormDialog>
  );
}

/** Returns what a restore can change besides the sheet's numbers: the name, the belongings and the choices. */
function factsOf({ name, plan, sheet }: Character): Facts {
  const gear = new Map<string, number>();
  for (const line of sheet.gear) gear.set(line.name, (gear.get(line.name) ?? 0) + line.quantity);
  return {
    Name: name,
    Purse: sheet.purse,
    Experience: `${sheet.xp.toLocaleString("en")} XP`,
    ...Object.fromEntries([...gear].map(([item, count]) => [`${item}, carried`, count])),
    ...Object.fromEntries(sheet.spells.map((spell) => [`${spell.name}, spell`, "has it"])),
    ...Object.fromEntries(sheet.features.map((feature) => [`${feature.name}, feature`, "has it"])),
    "Levels planned": Object.keys(plan).join(", ") || undefined,
  };
}

const DIALOGS = { View: VersionDialog, Restore: RestoreDialog };
