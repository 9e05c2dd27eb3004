import { useQuery } from "@tanstack/react-query";
import { useScope } from "../../api/useScope";
import type { PackOwner } from "../packRequests";
import { QueryResult } from "../../ui/Loaded";
import { passageQuery, type Rule } from "./queries";
import { PassageText } from "./PassageText";
import { formatCitation } from "./format";
import "./lookup.css";

/** Shows a cited passage, highlighted in its context. Without a session or a campaign it can only be from the SRD. */
export function Passage({ snippetId, packOwner }: { snippetId: string; packOwner: PackOwner | null }) {
  const passage = useQuery(passageQuery(snippetId, useScope("media.read") ? packOwner : null));
  return (
    <QueryResult query={passage} waiting="Looking it up">
      {({ before, after, ...rule }) => (
        <div className="passage stack">
          {before.map(renderNeighbour)}
          <figure aria-label="Cited passage" ref={bringIntoView}>
            <figcaption>
              <h3>{rule.title}</h3>
              <small>{formatCitation(rule)}</small>
            </figcaption>
            <PassageText text={rule.text} />
          </figure>
          {after.map(renderNeighbour)}
          <small>{rule.citation.attribution}</small>
        </div>
      )}
    </QueryResult>
  );
}

function renderNeighbour({ title, text, citation }: Rule) {
  return (
    <div key={citation.snippet_id} className="beside">
      <small>{citation.page === null ? title : `${title} · page ${citation.page}`}</small>
      <PassageText text={text} />
    </div>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "start" });
}
