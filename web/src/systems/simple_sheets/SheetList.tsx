import { useState } from "react";
import { useScope } from "../../api/useScope";
import { useSpoilers } from "../../play/spoilers/useSpoilers";
import { keyOf } from "../terms";
import type { SystemInPlay } from "../types";
import { ConfirmDialog } from "../../ui/ConfirmDialog";
import { singleClick } from "../../ui/singleClick";
import { asText, nameOf, type Entry } from "../../world/entries";
import { entriesOf, entriesShown, type World } from "../../world/queries";
import { ACTORS } from "../../world/sections";
import { useEditEntry } from "../../world/mutations";
import { sheetReference, slashCommands } from "./slashCommands";
import { SheetCard } from "./SheetCard";
import { SheetEditor } from "./SheetEditor";
import type { SheetsProps } from "./useSimpleSheets";

const KIND = { ...ACTORS, noun: "sheet", fields: [] };
const MOST_UNFOLDED = 2;

/** Lists every simple sheet, even those that the system can no longer read, and the recoveries that can be called. */
export function SheetList({
  world,
  inPlay,
  simpleSheets,
  ...table
}: SheetsProps & { world: World; inPlay: SystemInPlay }) {
  const { system } = inPlay;
  const { hidesSecrets } = useSpoilers(world.campaign.id);
  const [subject, setSubject] = useState<{ id?: string }>();
  const canEdit = useScope("rpg.sessions.manage") && !world.campaign.archived;
  const mayPlay = useScope("rpg.play");
  const actors = entriesOf(world, KIND);
  const sheets = inPlay.sheets.filter(({ actor_id }) => !(hidesSecrets && actors.get(actor_id)?.secret));
  // The system and the world are fetched separately, so a sheet counts as missing only once both have arrived.
  const isRead = !simpleSheets.systemRead.isFetching && !simpleSheets.worldRead.isFetching;
  const unfit = entriesShown(world, KIND, hidesSecrets).filter(
    ([id]) => isRead && !sheets.some(({ actor_id }) => actor_id === id),
  );
  const { aspects, secret } = (world.state.scene ?? {}) as Entry;
  const sceneAspects = Array.isArray(aspects) && !(secret && hidesSecrets) ? aspects.map(asText) : [];
  const occasions = new Set(system.resources?.flatMap(({ recovers_on }) => recovers_on ?? []));
  const calledFor = [...occasions].filter((occasion) => !/(^|_)(scene|session)$/.test(keyOf(occasion)));
  const upkeep = (id: string) =>
    canEdit && <SheetActions world={world} id={id} entry={actors.get(id)} onEdit={() => setSubject({ id })} />;

  return (
    <>
      {sceneAspects.length > 0 && (
        <section aria-label="Aspects of the scene">
          <h2>Aspects of the scene</h2>
          <p>{sceneAspects.join(" · ")}</p>
        </section>
      )}
      <section className="freeplay" aria-label="Sheets">
        <header>
          <h2>Sheets</h2>
          {canEdit && (
            <button className="chip" onClick={() => setSubject({})}>
              Add a sheet
            </button>
          )}
        </header>
        {actors.size + sheets.length === 0 && <p className="soft">Nobody has a sheet for {system.name} yet.</p>}
        {sheets.map((sheet) => (
          <SheetCard
            key={sheet.actor_id}
            sheet={sheet}
            system={system}
            who={mayPlay && simpleSheets.playable.includes(sheet) ? sheetReference(sheet, inPlay.sheets) : undefined}
            sceneAspects={sceneAspects}
            isUnfolded={sheets.length <= MOST_UNFOLDED || sheet === simpleSheets.acting}
            {...table}
          >
            {upkeep(sheet.actor_id)}
          </SheetCard>
        ))}
        {unfit.map(([id, entry]) => (
          <article key={id} className="card" aria-label={nameOf(entry, id)}>
            <h3>{nameOf(entry, id)}</h3>
            <p className="notice">This sheet does not fit {system.name} as it is now. It can roll once it is edited.</p>
            {upkeep(id)}
          </article>
        ))}
        {canEdit && sheets.length > 0 && calledFor.length > 0 && (
          <div className="row">
            {calledFor.map((occasion) => (
              <button
                key={occasion}
                className="chip"
                {...singleClick(() => table.onSay(slashCommands.recover(occasion)), table.canSend)}
              >
                Recover: {occasion.replaceAll("_", " ")}
              </button>
            ))}
          </div>
        )}
        {subject && (
          <SheetEditor
            campaignId={world.campaign.id}
            system={system}
            actors={actors}
            {...subject}
            onClose={() => setSubject(undefined)}
          />
        )}
      </section>
    </>
  );
}

interface SheetActionsProps {
  world: World;
  id: string;
  entry: Entry | undefined;
  onEdit: () => void;
}

function SheetActions({ world, id, entry, onEdit }: SheetActionsProps) {
  const [isRemoving, setRemoving] = useState(false);
  const removal = useEditEntry(world, KIND);
  if (!entry) return null;
  return (
    <footer className="row">
      <button className="plain" {...singleClick(onEdit)}>
        Edit
      </button>
      <button className="plain" {...singleClick(() => setRemoving(true))}>
        Remove
      </button>
      {isRemoving && (
        <ConfirmDialog
          title="Remove this sheet?"
          verb="Remove it"
          progress={removal}
          onConfirm={() => removal.mutate({ id, seen: entry, fields: null })}
          onClose={() => setRemoving(false)}
        >
          <strong>{nameOf(entry, id)}</strong> will leave the table. Their past stays in the campaign’s log.
        </ConfirmDialog>
      )}
    </footer>
  );
}
