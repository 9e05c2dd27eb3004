import { useState } from "react";
import { useLiveRefresh } from "../api/useLiveRefresh";
import { useScope } from "../api/useScope";
import { SpoilerSwitch } from "../play/spoilers/SpoilerSwitch";
import { useSpoilers } from "../play/spoilers/useSpoilers";
import { matches, nameOf } from "./entries";
import { EntryCard } from "./EntryCard";
import { EntryEditor, type EditTarget } from "./EntryEditor";
import { KINDS, type Kind } from "./kinds";
import { entriesShown, type World } from "./queries";
import "./WorldEntries.css";

const byName = new Intl.Collator(undefined, { numeric: true });

/** Lists every section of the world's entries, under one search box. */
export function WorldEntries({ world }: { world: World }) {
  const { campaign } = world;
  const [search, setSearch] = useState("");
  // The form lives here and not in a card, so that what is typed outlasts an entry that someone else removes.
  const [subject, setSubject] = useState<EditTarget>();
  const { hidesSecrets } = useSpoilers(campaign.id);
  // The section in which the reader has just made a secret, which would otherwise seem to vanish.
  const [hiddenIn, setHiddenIn] = useState<Kind>();
  const canEdit = useScope("rpg.sessions.manage") && !campaign.archived;
  useLiveRefresh("world", campaign.id, campaign.last_event_sequence);

  const isSearching = search.trim() !== "";
  const sections = KINDS.map((kind) => {
    const found = entriesShown(world, kind, hidesSecrets).filter(([, entry]) => !isSearching || matches(entry, search));
    found.sort(([id, entry], [otherId, other]) => byName.compare(nameOf(entry, id), nameOf(other, otherId)));
    return { kind, found };
  }).filter(({ found }) => !isSearching || found.length > 0);

  return (
    <>
      <p className="soft">
        <strong>{/[.!?…]$/.test(campaign.title) ? campaign.title : `${campaign.title}.`}</strong>{" "}
        {canEdit ? "Players see everything here that is not marked secret." : "What is known so far."}
      </p>
      {campaign.archived && (
        <p className="notice">This campaign is archived. Unarchive it under Campaigns to edit it.</p>
      )}
      <SpoilerSwitch campaignId={campaign.id} what="Secret entries, the DM’s and your own," />
      <input
        type="search"
        aria-label="Search the world"
        placeholder="Search the world"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {sections.length === 0 && <p role="status">Nothing matches. Try fewer words.</p>}
      {sections.map(({ kind, found }) => (
        <section key={kind.name} className="world-section" aria-label={kind.plural}>
          <header>
            <h2>{kind.plural}</h2>
            {canEdit && <button onClick={() => setSubject({ kind })}>Add {kind.noun}</button>}
          </header>
          {hidesSecrets && hiddenIn === kind && (
            <p className="notice" role="status">
              What you make secret is kept behind “Show spoilers”, at the top of this page.
            </p>
          )}
          {found.length === 0 && (
            <p className="soft">
              {canEdit && !hidesSecrets ? `None yet. Add the first ${kind.noun}.` : "None that you know of yet."}
            </p>
          )}
          {found.map(([id, entry]) => {
            const onEdit = canEdit ? () => setSubject({ kind, id, entry }) : undefined;
            return (
              <EntryCard
                key={id}
                world={world}
                kind={kind}
                id={id}
                entry={entry}
                onEdit={onEdit}
                onHide={() => setHiddenIn(kind)}
              />
            );
          })}
        </section>
      ))}
      {subject && (
        <EntryEditor
          world={world}
          {...subject}
          onHide={() => setHiddenIn(subject.kind)}
          onClose={() => setSubject(undefined)}
        />
      )}
    </>
  );
}
