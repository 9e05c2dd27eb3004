import { useQuery } from "@tanstack/react-query";
import { useRef, useState, type KeyboardEvent } from "react";
import { useScope } from "../../api/useScope";
import { Dialog } from "../../ui/Dialog";
import { QueryResult } from "../../ui/Loaded";
import { useDebounced } from "../../ui/hooks/useDebounced";
import { RulesAnswer } from "./RulesAnswer";
import { searchQuery } from "./queries";
import { Passage } from "./Passage";
import { SearchResults } from "./SearchResults";
import "./lookup.css";

/** The rules search dialog. It searches the campaign's rules and books, or outside a campaign the SRD. */
export function RulesSearch({ campaignId = "", onClose }: { campaignId: string | undefined; onClose: () => void }) {
  const hasBooks = useScope("media.read") && campaignId !== "";
  const [typed, setTyped] = useState("");
  const [opened, setOpened] = useState<string>();
  const query = useDebounced(typed.trim());
  const found = useQuery(searchQuery(query, hasBooks ? campaignId : null));
  const box = useRef<HTMLInputElement>(null);
  const canAsk = useScope("chat.completions");
  const best = found.data?.results.find(({ origin }) => origin !== "citation_link");
  const isCurrent = query !== "" && query === typed.trim() && !found.isPlaceholderData;

  function show(snippetId?: string) {
    setOpened(snippetId);
    box.current?.focus();
  }

  return (
    <Dialog title="Find a rule" shape="drawer" onClose={onClose}>
      <div className="rules-search stack" onKeyDown={stepWithArrows}>
        <form
          role="search"
          onSubmit={(event) => {
            event.preventDefault();
            if (isCurrent) show(best?.citation.snippet_id);
          }}
        >
          <input
            ref={box}
            aria-label="Rules question"
            placeholder="Ask in your own words"
            enterKeyHint="search"
            maxLength={500}
            value={typed}
            onChange={({ target }) => {
              setTyped(target.value);
              setOpened(undefined);
            }}
          />
          {opened ? (
            <button type="button" className="plain" onClick={() => show()}>
              Back to the results
            </button>
          ) : (
            <small>{hasBooks ? "In this campaign’s rules and books." : "In the 5e SRD."}</small>
          )}
        </form>
        {opened && <Passage snippetId={opened} packOwner={hasBooks ? { campaign_id: campaignId } : null} />}
        {query && (
          <div className="stack" hidden={opened !== undefined}>
            {hasBooks && canAsk && best && (
              <RulesAnswer key={query} query={query} campaignId={campaignId} onOpen={show} />
            )}
            <QueryResult query={found} waiting="Searching">
              {(data) => <SearchResults found={data} onOpen={show} />}
            </QueryResult>
          </div>
        )}
      </div>
    </Dialog>
  );
}

function stepWithArrows(event: KeyboardEvent<HTMLElement>): void {
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>("input, .result")];
  const at = stops.indexOf(event.target as HTMLElement);
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (at < 0 || step === undefined) return;
  event.preventDefault();
  stops[at + step]?.focus();
}
