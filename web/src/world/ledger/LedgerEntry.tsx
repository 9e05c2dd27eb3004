import { useState } from "react";
import { useScope } from "../../api/useScope";
import { ErrorMessage } from "../../ui/messages";
import { singleClick } from "../../ui/singleClick";
import { GiveLoot, RemoveLoot, SellLoot } from "./dialogs";
import { formatMoney, formatPrice } from "./format";
import { useUpdateLoot, type LedgerLine } from "./requests";

const ACCOUNTS = { loot: "Held", gold: "Fund", xp: "Total" };
const UNNAMED = { loot: "Loot", gold: "Money", xp: "Experience" };
const DIALOGS = { Give: GiveLoot, Sell: SellLoot, Strike: RemoveLoot };

interface Props {
  campaignId: string;
  line: LedgerLine;
  /** Whether there is anyone to whom the reader may give loot. */
  canGive: boolean;
}

/** Shows one ledger entry, with the running total after it and the actions that it still allows. */
export function LedgerEntry({ campaignId, line, canGive }: Props) {
  const { kind, status, amount, currency, running, remainder } = line;
  const canManage = useScope("rpg.campaigns.manage");
  const revealing = useUpdateLoot(campaignId, line.id);
  const [task, setTask] = useState<keyof typeof DIALOGS>();
  const Task = task && DIALOGS[task];
  const name = line.name || UNNAMED[kind];
  const shares = Object.entries(line.shares).map(([who, share]) => `${who} ${formatMoney(share, currency)}`);
  const isHeld = status === "party";
  const opener = (label: string, opened: typeof task) => (
    <button className="plain" {...singleClick(() => setTask(opened))}>
      {label}
    </button>
  );
  return (
    <article className="ledger-entry" aria-label={name}>
      <div>
        <p>
          <strong>{name}</strong> {status === "hidden" && <span className="tag strong">hidden</span>}
          {status === "sold" && <span className="tag">sold or banked</span>}
          {line.holder && <small>taken by {line.holder}</small>}
        </p>
        {line.qty && line.qty > 1 && <small>{formatPrice({ name, qty: line.qty, est_value: line.est_value })}</small>}
        {line.notes && <small>{line.notes}</small>}
        {remainder && <small>{`${shares.join(", ")}. Remainder: ${formatMoney(remainder, currency)}.`}</small>}
      </div>
      <div className="figures">
        <p>{amount === null ? line.est_value : formatMoney(amount, currency)}</p>
        {running !== null && <small>{`${ACCOUNTS[kind]}: ${formatMoney(running, currency)}`}</small>}
        {amount === null && <small>Not in the totals</small>}
      </div>
      <div className="row">
        {canManage && status === "hidden" && (
          <button className="plain" {...singleClick(() => revealing.mutate({ hidden: false }), !revealing.isPending)}>
            Reveal
          </button>
        )}
        {canGive && isHeld && opener("Give", "Give")}
        {canManage && isHeld && opener("Sell or bank", "Sell")}
        {canManage && (isHeld || status === "hidden") && opener("Strike out", "Strike")}
      </div>
      {revealing.error && <ErrorMessage message={revealing.error.message} />}
      {Task && <Task campaignId={campaignId} line={line} onClose={() => setTask(undefined)} />}
    </article>
  );
}
