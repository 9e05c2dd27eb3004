import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { routes } from "../app/routes";
import { ConfirmDialog } from "../ui/ConfirmDialog";
import { formatTimestamp, humanise, pluralise } from "../ui/format";
import { QueryResult } from "../ui/Loaded";
import { historyQuery, TAB_OF, useDeleteResult, type Result } from "./requests";

const PAGE_SIZE = 12;
const MOST = 1000;

interface Props {
  campaignId: string;
  tab: string;
  openId: string | undefined;
}

/** Lists the generators' results, the latest first. */
export function ResultHistory(props: Props) {
  const [limit, setLimit] = useState(PAGE_SIZE);
  const history = useQuery(historyQuery(props.campaignId, limit));
  return (
    <section className="scratch" aria-label="History">
      <h2>History</h2>
      <QueryResult query={history} waiting="Reading the history">
        {({ items, total }) => (
          <>
            {total === 0 && <p className="soft">What you make is kept here. It changes nothing until you act on it.</p>}
            <ul>
              {items.map((row) => row.tool in TAB_OF && <HistoryItem key={row.id} result={row as Result} {...props} />)}
            </ul>
            {limit < Math.min(total, MOST) && (
              <button onClick={() => setLimit(Math.min(MOST, limit * 3))}>Show more</button>
            )}
          </>
        )}
      </QueryResult>
    </section>
  );
}

function HistoryItem({ campaignId, tab, openId, result }: Props & { result: Result }) {
  const [, navigate] = useLocation();
  const [isAsking, setAsking] = useState(false);
  const isOpen = result.id === openId;
  const forgetting = useDeleteResult(campaignId, result.id, () => {
    if (isOpen) navigate(routes.workbench(campaignId, tab), { replace: true });
  });
  const title = titleOf(result);
  return (
    <li>
      <Link href={routes.workbench(campaignId, TAB_OF[result.tool], result.id)} aria-current={isOpen || undefined}>
        {title}
      </Link>
      <small>{formatTimestamp(result.created_at)}</small>
      <button className="plain" aria-label={`Delete ${title}`} onClick={() => setAsking(true)}>
        Delete
      </button>
      {isAsking && (
        <ConfirmDialog
          title="Delete this result?"
          verb="Delete it"
          progress={forgetting}
          onConfirm={forgetting.mutate}
          onClose={() => setAsking(false)}
        >
          “{title}” will leave the history. Whatever you made of it stays.
        </ConfirmDialog>
      )}
    </li>
  );
}

function titleOf({ tool, input, output, stale }: Result): string {
  switch (tool) {
    case "loot_parcel":
      return `Loot: ${input.source}`;
    case "balance_encounter": {
      const count = input.monsters.reduce((sum, kind) => sum + (kind.count ?? 1), 0);
      return `Odds: ${stale ? "out of date" : output.verdict}, against ${pluralise(count, "monster")}`;
    }
    default:
      return `${tool === "npc" ? "NPC" : humanise(tool)}: ${output.name}`;
  }
}
