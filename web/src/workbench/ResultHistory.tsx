import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { addresses } from "../app/routes";
import { Confirm } from "../ui/ConfirmDialog";
import { counted, moment, worded } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { historyQuery, TAB_OF, useForgetting, type Result } from "./requests";

const AT_ONCE = 12;
const MOST = 1000;

interface Props {
  campaignId: string;
  tab: string;
  openId: string | undefined;
}

/** What the generators have made, the latest first. */
export function History(props: Props) {
  const [limit, setLimit] = useState(AT_ONCE);
  const history = useQuery(historyQuery(props.campaignId, limit));
  return (
    <section className="scratch" aria-label="History">
      <h2>History</h2>
      <Loaded query={history} waiting="Reading the history">
        {({ items, total }) => (
          <>
            {total === 0 && <p className="soft">What you make is kept here. It changes nothing until you act on it.</p>}
            <ul>
              {items.map((row) => row.tool in TAB_OF && <Scrap key={row.id} result={row as Result} {...props} />)}
            </ul>
            {limit < Math.min(total, MOST) && (
              <button onClick={() => setLimit(Math.min(MOST, limit * 3))}>Show more</button>
            )}
          </>
        )}
      </Loaded>
    </section>
  );
}

function Scrap({ campaignId, tab, openId, result }: Props & { result: Result }) {
  const [, go] = useLocation();
  const [isAsking, setAsking] = useState(false);
  const isOpen = result.id === openId;
  const forgetting = useForgetting(campaignId, result.id, () => {
    if (isOpen) go(addresses.workbench(campaignId, tab), { replace: true });
  });
  const title = titleOf(result);
  return (
    <li>
      <Link href={addresses.workbench(campaignId, TAB_OF[result.tool], result.id)} aria-current={isOpen || undefined}>
        {title}
      </Link>
      <small>{moment(result.created_at)}</small>
      <button className="plain" aria-label={`Delete ${title}`} onClick={() => setAsking(true)}>
        Delete
      </button>
      {isAsking && (
        <Confirm
          title="Delete this result?"
          verb="Delete it"
          progress={forgetting}
          onConfirm={forgetting.mutate}
          onClose={() => setAsking(false)}
        >
          “{title}” will leave the history. Whatever you made of it stays.
        </Confirm>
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
      return `Odds: ${stale ? "out of date" : output.verdict}, against ${counted(count, "monster")}`;
    }
    default:
      return `${tool === "npc" ? "NPC" : worded(tool)}: ${output.name}`;
  }
}
