import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { routes } from "../../app/routes";
import { useScope } from "../../api/useScope";
import { SpoilerSwitch } from "../../play/spoilers/SpoilerSwitch";
import { useSpoilers } from "../../play/spoilers/useSpoilers";
import { ConfirmDialog } from "../../ui/ConfirmDialog";
import { Field, Select } from "../../ui/forms/fields";
import { QueryResult } from "../../ui/Loaded";
import { Excerpt, Markdown } from "../../ui/Markdown";
import { Page } from "../../ui/Page";
import { useDebounced } from "../../ui/hooks/useDebounced";
import { LoreEditor } from "./LoreEditor";
import { loreQuery, useDeleteLore, type Lore } from "./requests";

/** A campaign's wiki: its index, or the entry that the address names. */
export default function LorePage({ campaignId, loreId }: { campaignId: string; loreId?: string }) {
  const all = useQuery(loreQuery(campaignId));
  const isShown = useIsShown(campaignId);
  const named = all.data?.items.find(({ id }) => id === loreId);
  const entry = named && isShown(named) ? named : undefined;
  return (
    <Page title={entry?.title ?? "Lore"}>
      <SpoilerSwitch campaignId={campaignId} what="Secret entries" />
      <QueryResult query={all} waiting="Opening the lore">
        {({ items }) => (
          <>
            {!loreId && <LoreIndex campaignId={campaignId} all={items.filter(isShown)} />}
            {entry && <LoreArticle campaignId={campaignId} entry={entry} />}
            {loreId && !named && <p className="soft">There is no such entry.</p>}
            {loreId && <Link href={routes.lore(campaignId)}>All the lore</Link>}
          </>
        )}
      </QueryResult>
    </Page>
  );
}

function useIsShown(campaignId: string): (entry: Lore) => boolean {
  const { hidesSecrets } = useSpoilers(campaignId);
  return ({ secret }) => !(secret && hidesSecrets);
}

function LoreIndex({ campaignId, all }: { campaignId: string; all: Lore[] }) {
  const canManage = useScope("rpg.campaigns.manage");
  const [words, setWords] = useState("");
  const [type, setType] = useState("");
  const [isWriting, setWriting] = useState(false);
  const found = useQuery(loreQuery(campaignId, useDebounced(words), type));
  const isShown = useIsShown(campaignId);
  const types = [...new Set(all.map(({ entry_type = "note" }) => entry_type))].sort();
  return (
    <>
      <search className="field-row">
        <Field label="Search the lore" type="search" maxLength={100} value={words} onChange={setWords} />
        <Select
          label="Type"
          value={type}
          options={[["", "Any"], ...types.map((it) => [it, it] as const)]}
          onChange={setType}
        />
        {canManage && <button onClick={() => setWriting(true)}>Write an entry</button>}
      </search>
      <QueryResult query={found} waiting="Searching">
        {({ items }) => (
          <>
            {!items.some(isShown) && (
              <p className="soft">{all.length === 0 ? "There is no lore to read yet." : "No entry fits that."}</p>
            )}
            {items.filter(isShown).map((entry) => (
              <article key={entry.id} className="card" aria-label={entry.title}>
                <p>
                  <Link href={routes.lore(campaignId, entry.id)}>{entry.title}</Link> <Tags entry={entry} />
                </p>
                {entry.body && <Excerpt text={entry.body} />}
              </article>
            ))}
          </>
        )}
      </QueryResult>
      {isWriting && <LoreEditor campaignId={campaignId} onClose={() => setWriting(false)} />}
    </>
  );
}

function LoreArticle({ campaignId, entry }: { campaignId: string; entry: Lore }) {
  const canManage = useScope("rpg.campaigns.manage");
  const [, navigate] = useLocation();
  const [task, setTask] = useState<"edit" | "delete">();
  const deleting = useDeleteLore(campaignId, entry.id, () => navigate(routes.lore(campaignId), { replace: true }));
  const close = () => setTask(undefined);
  return (
    <>
      <Tags entry={entry} />
      <Markdown text={entry.body ?? ""} />
      {canManage && (
        <div className="row">
          <button onClick={() => setTask("edit")}>Edit</button>
          <button onClick={() => setTask("delete")}>Delete</button>
        </div>
      )}
      {task === "edit" && <LoreEditor campaignId={campaignId} entry={entry} onClose={close} />}
      {task === "delete" && (
        <ConfirmDialog
          title="Delete this entry?"
          verb="Delete it"
          progress={deleting}
          onConfirm={deleting.mutate}
          onClose={close}
        >
          {entry.title} will leave the lore.
        </ConfirmDialog>
      )}
    </>
  );
}

function Tags({ entry }: { entry: Lore }) {
  return (
    <span>
      <span className="tag">{entry.entry_type}</span>
      {entry.secret && <span className="tag strong">secret</span>}
    </span>
  );
}
