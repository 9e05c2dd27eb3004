import type { Rule, RulesFound } from "./queries";
import { formatCitation, whySkipped } from "./format";

/** The passages found, the best first, and what could not be searched. */
export function SearchResults({ found, onOpen }: { found: RulesFound; onOpen: (snippetId: string) => void }) {
  const missed = found.skipped.filter(({ reason }) => reason !== "disabled");
  return (
    <>
      {found.message && <p role="status">{found.message}</p>}
      {found.results.length > 0 && (
        <ul className="results" aria-label="Results">
          {found.results.map((rule) => (
            <li key={rule.citation.snippet_id}>
              <Result rule={rule} onOpen={onOpen} />
            </li>
          ))}
        </ul>
      )}
      {missed.length > 0 && <p className="notice">Not searched: {missed.map(whySkipped).join(" ")}</p>}
    </>
  );
}

function Result({ rule, onOpen }: { rule: Rule; onOpen: (snippetId: string) => void }) {
  const link = "source_url" in rule.citation ? rule.citation.source_url : null;
  return link ? (
    <a className="result" href={link} target="_blank" rel="noreferrer">
      <strong>{rule.title} ↗</strong>
      <span>{rule.summary}</span>
    </a>
  ) : (
    <button className="result" onClick={() => onOpen(rule.citation.snippet_id)}>
      <strong>{rule.title}</strong>
      <small>{formatCitation(rule)}</small>
      <span>{rule.text.replaceAll(/^\| | \|$/gm, "")}</span>
    </button>
  );
}
