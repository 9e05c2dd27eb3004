import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { routes } from "../../app/routes";
import { memorySearchQuery } from "../../api/queries";
import type { Memory } from "../../api/types";
import { useSpoilers } from "../spoilers/useSpoilers";
import { Icon } from "../../ui/Icon";
import { QueryResult } from "../../ui/Loaded";

const LONGEST_QUERY = 500;

/** Lists the memories relevant to this scene, or the results of a search of the whole campaign. */
export function SceneMemories({ campaignId, here, waiting }: { campaignId: string; here: Memory[]; waiting: number }) {
  const [typed, setTyped] = useState("");
  const [query, setQuery] = useState("");
  const search = useQuery({ ...memorySearchQuery(campaignId, query), enabled: query !== "" });
  const { hidesSecrets } = useSpoilers(campaignId);
  const shown = (memories: Memory[]) => memories.filter(({ secret }) => !(secret && hidesSecrets));

  return (
    <section aria-label="Memories">
      <h2>Memories</h2>
      {waiting > 0 && (
        <Link href={routes.journal(campaignId)}>{`${waiting} ${waiting === 1 ? "waits" : "wait"} for review`}</Link>
      )}
      <form
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          if (query && query === typed.trim()) void search.refetch();
          setQuery(typed.trim());
        }}
      >
        <input
          type="search"
          aria-label="Search all memories"
          placeholder="Search all memories"
          maxLength={LONGEST_QUERY}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            if (!target.value) setQuery("");
          }}
        />
        <button aria-label="Search">
          <Icon name="search" />
        </button>
      </form>
      {query ? (
        <QueryResult query={search} waiting="Thinking back">
          {({ items }) => <MemoryList memories={shown(items)} whenEmpty="Nothing comes to mind. Try other words." />}
        </QueryResult>
      ) : (
        <MemoryList memories={shown(here)} whenEmpty="Nothing yet. Ask around, or write your own with /note." />
      )}
    </section>
  );
}

function MemoryList({ memories, whenEmpty }: { memories: Memory[]; whenEmpty: string }) {
  if (memories.length === 0) return <p className="soft">{whenEmpty}</p>;
  return (
    <ul className="memories">
      {memories.map(({ id, text, kind, pinned, secret }) => (
        <li key={id}>
          {text} <span className="tag">{kind === "npc" ? "person" : kind}</span>
          {pinned && <span className="tag">pinned</span>}
          {secret && <span className="tag strong">secret</span>}
        </li>
      ))}
    </ul>
  );
}
