import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { campaignQuery } from "../../api/queries";
import { useLiveRefresh } from "../../api/useLiveRefresh";
import { useScope } from "../../api/useScope";
import { SpoilerSwitch } from "../../play/spoilers/SpoilerSwitch";
import { useSpoilers } from "../../play/spoilers/useSpoilers";
import { DownloadLink } from "../../ui/DownloadLink";
import { QueryResult } from "../../ui/Loaded";
import { pluralise } from "../../ui/format";
import { Page } from "../../ui/Page";
import { AddLoot, AddMoney, AwardXp, SplitFund } from "./dialogs";
import { formatMoney } from "./format";
import { LedgerEntry } from "./LedgerEntry";
import { exportUrl, ledgerQuery, useMembers, type LedgerLine, type Totals } from "./requests";
import "./ledger.css";

const TASKS = { "Add loot": AddLoot, "Add money": AddMoney, "Split the fund": SplitFund, "Award XP": AwardXp };
type TaskName = keyof typeof TASKS;

export default function LedgerPage({ campaignId }: { campaignId: string }) {
  const campaign = useQuery(campaignQuery(campaignId));
  const ledger = useQuery(ledgerQuery(campaignId));
  return (
    <Page title="Ledger">
      <SpoilerSwitch campaignId={campaignId} what="Treasures that are yet to be found" />
      {campaign.data && <LiveRefresh campaignId={campaignId} sequence={campaign.data.last_event_sequence} />}
      <QueryResult query={ledger} waiting="Opening the ledger">
        {({ items, totals }) => <Accounts campaignId={campaignId} lines={items} totals={totals} />}
      </QueryResult>
    </Page>
  );
}

function LiveRefresh({ campaignId, sequence }: { campaignId: string; sequence: number }) {
  useLiveRefresh("ledger", campaignId, sequence);
  return null;
}

function Accounts({ campaignId, lines: all, totals }: { campaignId: string; lines: LedgerLine[]; totals: Totals }) {
  const { hidesSecrets } = useSpoilers(campaignId);
  const lines = all.filter(({ status }) => !(status === "hidden" && hidesSecrets));
  // The exported file has every line, so it is offered only when none is hidden here.
  const canExport = lines.length === all.length;
  const canManage = useScope("rpg.campaigns.manage");
  const canPlay = useScope("rpg.play");
  const canGive = useMembers(campaignId).length > 0 && (canManage || canPlay);
  const [task, setTask] = useState<TaskName>();
  const Task = task && TASKS[task];
  const currencies = [...new Set([...Object.keys(totals.fund), ...Object.keys(totals.held), "gp"])];
  return (
    <>
      <section aria-label="Totals">
        <dl className="ledger-totals">
          <Total name="Party fund" amounts={totals.fund} />
          <Total name="Loot held" amounts={totals.held} />
          <Total name="Loot taken" amounts={totals.claimed} />
          {!hidesSecrets && Object.keys(totals.hidden).length > 0 && (
            <Total name="Still hidden" amounts={totals.hidden} />
          )}
          <Total name="Experience" amounts={{ XP: `${totals.xp}` }} />
        </dl>
        {totals.unvalued > 0 && (
          <small>{`Left out: ${pluralise(totals.unvalued, "line")} with no value in figures.`}</small>
        )}
      </section>
      <div className="row">
        {canManage &&
          (Object.keys(TASKS) as TaskName[]).map((name) => (
            <button key={name} onClick={() => setTask(name)}>
              {name}
            </button>
          ))}
        {canExport && (
          <DownloadLink href={exportUrl(campaignId)} name="ledger.csv">
            Export CSV
          </DownloadLink>
        )}
      </div>
      <section aria-label="Entries">
        {lines.length === 0 && <p className="soft">Nothing has been entered yet.</p>}
        {lines.toReversed().map((line) => (
          <LedgerEntry key={line.id} campaignId={campaignId} line={line} canGive={canGive} />
        ))}
      </section>
      {Task && <Task campaignId={campaignId} currencies={currencies} onClose={() => setTask(undefined)} />}
    </>
  );
}

function Total({ name, amounts }: { name: string; amounts: Record<string, string> }) {
  const sums = Object.entries(amounts).map(([currency, amount]) => formatMoney(amount, currency));
  return (
    <div className="card">
      <dt>{name}</dt>
      {(sums.length > 0 ? sums : ["0"]).map((sum) => (
        <dd key={sum}>{sum}</dd>
      ))}
    </div>
  );
}
