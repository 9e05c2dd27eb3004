import { useState } from "react";
import { useScope } from "../../api/useScope";
import { Trouble } from "../../ui/messages";
import { pressedOnce } from "../../ui/singleClick";
import { Give, Sell, Strike } from "./dialogs";
import { money, priced } from "./format";
import { useLootChange, type Line } from "./requests";

const ACCOUNTS = { loot: "Held", gold: "Fund", xp: "Total" };
const UNNAMED = { loot: "Loot", gold: "Money", xp: "Experience" };
const DIALOGS = { Give, Sell, Strike };

interface Props {
  campaignId: string;
  line: Line;
  /** Whether there is anyone to whom the reader may give loot. */
  canGive: boolean;
}

/** One entry, with the total after it and what can still be done with it. */
export function LedgerEntry({ campaignId, line, canGive }: Props) {
  const { kind, status, amount, currency, running, remainder } = line;
  const canManage = useScope("rpg.campaigns.manage");
  const revealing = useLootChange(campaignId, line.id);
  const [task, setTask] = useState<keyof typeof DIALOGS>();
  const Task = task && DIALOGS[task];
  const name = line.name || UNNAMED[kind];
  const shares = Object.entries(line.shares).map(([who, share]) => `${who} ${money(share, currency)}`);
  const isHeld = status === "party";
  const opener = (label: string, opened: typeof task) => (
    <button className="plain" {...pressedOnce(() => setTask(opened))}>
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
        {line.qty && line.qty > 1 && <small>{priced({ name, qty: line.qty, est_value: line.est_value })}</small>}
        {line.notes && <small>{line.notes}</small>}
        {remainder && <small>{`${shares.join(", ")}. Remainder: ${money(remainder, currency)}.`}</small>}
      </div>
      <div className="figures">
        <p>{amount === null ? line.est_value : money(amount, currency)}</p>
        {running !== null && <small>{`${ACCOUNTS[kind]}: ${money(running, currency)}`}</small>}
        {amount === null && <small>Not in the totals</small>}
      </div>
      <div className="row">
        {canManage && status === "hidden" && (
          <button className="plain" {...pressedOnce(() => revealing.mutate({ hidden: false }), !revealing.isPending)}>
            Reveal
          </button>
        )}
        {canGive && isHeld && opener("Give", "Give")}
        {canManage && isHeld && opener("Sell or bank", "Sell")}
        {canManage && (isHeld || status === "hidden") && opener("Strike out", "Strike")}
      </div>
      {revealing.error && <Trouble message={revealing.error.message} />}
      {Task && <Task campaignId={campaignId} line={line} onClose={() => setTask(undefined)} />}
    </article>
  );
}
