import { useQuery } from "@tanstack/react-query";
import { useScope } from "../../api/useScope";
import type { Holder } from "../packRequests";
import { Loaded } from "../../ui/Loaded";
import { passageQuery, type Rule } from "./queries";
import { Quotation } from "./PassageText";
import { cited } from "./format";
import "./lookup.css";

/** A cited passage, marked among the text around it. Without a session or a campaign it can only be the SRD's. */
export function Passage({ snippetId, holder }: { snippetId: string; holder: Holder | null }) {
  const passage = useQuery(passageQuery(snippetId, useScope("media.read") ? holder : null));
  return (
    <Loaded query={passage} waiting="Looking it up">
      {({ before, after, ...rule }) => (
        <div className="passage stack">
          {before.map(beside)}
          <figure aria-label="Cited passage" ref={bringIntoView}>
            <figcaption>
              <h3>{rule.title}</h3>
              <small>{cited(rule)}</small>
            </figcaption>
            <Quotation text={rule.text} />
          </figure>
          {after.map(beside)}
          <small>{rule.citation.attribution}</small>
        </div>
      )}
    </Loaded>
  );
}

function beside({ title, text, citation }: Rule) {
  return (
    <div key={citation.snippet_id} className="beside">
      <small>{citation.page === null ? title : `${title} · page ${citation.page}`}</small>
      <Quotation text={text} />
    </div>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "start" });
}
