import { useState } from "react";
import { useLiveRefresh } from "../../api/useLiveRefresh";
import { useScope } from "../../api/useScope";
import { SpoilerSwitch } from "../../play/spoilers/SpoilerSwitch";
import { useSpoilers } from "../../play/spoilers/useSpoilers";
import { QueryResult } from "../../ui/Loaded";
import { StaleWarning } from "../../ui/StaleWarning";
import { EntryCard } from "../../world/EntryCard";
import { EntryEditor, type EditTarget } from "../../world/EntryEditor";
import { CLOCK_KIND } from "../../world/kinds";
import { entriesShown, type World } from "../../world/queries";
import { SheetList } from "./SheetList";
import type { SheetsProps } from "./useSimpleSheets";
import "./simpleSheets.css";

/** The scene panel's part for a system other than 5e: simple sheets and clocks. */
export default function SimpleSheetsPanel(table: SheetsProps) {
  const { systemRead, worldRead } = table.simpleSheets;
  return (
    <QueryResult query={worldRead} waiting="Fetching the sheets">
      {(world) => (
        <QueryResult query={systemRead} waiting="Fetching the sheets">
          {(inPlay) => (
            <>
              <StaleWarning query={systemRead} />
              <SheetList world={world} inPlay={inPlay} {...table} />
              <Clocks world={world} />
            </>
          )}
        </QueryResult>
      )}
    </QueryResult>
  );
}

function Clocks({ world }: { world: World }) {
  const { campaign } = world;
  const [subject, setSubject] = useState<EditTarget>();
  const canEdit = useScope("rpg.sessions.manage") && !campaign.archived;
  useLiveRefresh("world", campaign.id, campaign.last_event_sequence);
  const kind = CLOCK_KIND;
  const clocks = entriesShown(world, kind, useSpoilers(campaign.id).hidesSecrets);
  if (!canEdit && clocks.length === 0) return null;

  return (
    <section className="freeplay" aria-label="Clocks">
      <header>
        <h2>Clocks</h2>
        {canEdit && (
          <button className="chip" onClick={() => setSubject({ kind })}>
            Add a clock
          </button>
        )}
      </header>
      {clocks.map(([id, entry]) => {
        const onEdit = canEdit ? () => setSubject({ kind, id, entry }) : undefined;
        return <EntryCard key={id} world={world} kind={kind} id={id} entry={entry} onEdit={onEdit} />;
      })}
      <SpoilerSwitch campaignId={campaign.id} what="Secret sheets and clocks" />
      {subject && <EntryEditor world={world} {...subject} onClose={() => setSubject(undefined)} />}
    </section>
  );
}
