import { useState } from "react";
import { SecretCheckbox } from "../../play/spoilers/SecretCheckbox";
import { FormDialog } from "../../ui/FormDialog";
import { ConfirmDialog } from "../../ui/ConfirmDialog";
import { Checkbox, Field, namedOptions, NumberField, Select } from "../../ui/forms/fields";
import { EMPTY_LOOT, formatMoney, prorate } from "./format";
import { LootFields } from "./LootFields";
import {
  useAddLoot,
  useAwardXp,
  useClaimLoot,
  useDeposit,
  useMembers,
  useRemoveLoot,
  useSellLoot,
  useSplitFund,
} from "./requests";
import type { LedgerLine } from "./requests";

interface Props {
  campaignId: string;
  onClose: () => void;
}

/** `currencies` are those to offer, the likeliest first. */
type FundProps = Props & { currencies: string[] };
type LootProps = Props & { line: LedgerLine };

export function AddLoot({ campaignId, currencies: [usual], onClose }: FundProps) {
  const [goods, setGoods] = useState(EMPTY_LOOT);
  const [hidden, setHidden] = useState(false);
  const adding = useAddLoot(campaignId);
  // A bare number is in the party's usual money, unless the line is coins such as "Silver pieces".
  const body = { ...goods, default_currency: usual, hidden };
  return (
    <FormDialog title="Add loot" verb="Add" change={adding} body={body} onClose={onClose}>
      <LootFields goods={goods} onChange={setGoods} />
      <SecretCheckbox
        campaignId={campaignId}
        label="Hidden until it is found"
        detail="Players do not see it."
        checked={hidden}
        onChange={setHidden}
      />
    </FormDialog>
  );
}

/** Puts money into the fund, or takes it out. */
export function AddMoney({ campaignId, currencies: [usual = ""], onClose }: FundProps) {
  const [amount, setAmount] = useState("");
  const [currency, setCurrency] = useState(usual);
  const [reason, setReason] = useState("");
  const deposit = useDeposit(campaignId);
  return (
    <FormDialog title="Add money" verb="Add" change={deposit} body={{ amount, currency, reason }} onClose={onClose}>
      <Field label="Amount" hint="A minus sign takes money out." required value={amount} onChange={setAmount} />
      <Field label="Currency" required value={currency} onChange={setCurrency} />
      <Field label="Reason" value={reason} onChange={setReason} />
    </FormDialog>
  );
}

export function SplitFund({ campaignId, currencies, onClose }: FundProps) {
  const [amount, setAmount] = useState("");
  const [currency, setCurrency] = useState(currencies[0] ?? "");
  const [character_ids, sharers] = useRecipients(campaignId);
  const body = { amount: amount.trim() || null, currency, character_ids };
  return (
    <FormDialog title="Split the fund" verb="Split" change={useSplitFund(campaignId)} body={body} onClose={onClose}>
      <Field
        label="Amount"
        hint="Leave it empty for all. What does not divide stays in."
        value={amount}
        onChange={setAmount}
      />
      <Select
        label="Currency"
        value={currency}
        options={currencies.map((each) => [each, each])}
        onChange={setCurrency}
      />
      {sharers}
    </FormDialog>
  );
}

export function AwardXp({ campaignId, onClose }: Props) {
  const [xp = 0, setXp] = useState<number>();
  const [reason, setReason] = useState("");
  const [character_ids, sharers] = useRecipients(campaignId);
  const body = { xp, reason, character_ids };
  return (
    <FormDialog title="Award XP" verb="Award" change={useAwardXp(campaignId)} body={body} onClose={onClose}>
      <NumberField label="XP in all" required min={1} initial={null} onChange={setXp} />
      <Field label="Reason" value={reason} onChange={setReason} />
      {sharers}
    </FormDialog>
  );
}

export function GiveLoot({ campaignId, line, onClose }: LootProps) {
  const members = useMembers(campaignId);
  const [character_id = members[0]?.id ?? "", choose] = useState<string>();
  const [qty, setQty] = useState<number>();
  const claim = useClaimLoot(campaignId, line.id);
  return (
    <FormDialog title={`Give ${line.name}`} verb="Give" change={claim} body={{ character_id, qty }} onClose={onClose}>
      <Select label="To" value={character_id} options={namedOptions(members)} onChange={choose} />
      <QuantityField line={line} onChange={setQty} />
    </FormDialog>
  );
}

/** Turns all or some of a line into money in the fund. */
export function SellLoot({ campaignId, line, onClose }: LootProps) {
  const [qty, setQty] = useState<number>();
  const [price, setPrice] = useState("");
  const sale = useSellLoot(campaignId, line.id);
  // A bare price is in the currency that the ledger shows for the line.
  const currency = line.currency || "gp";
  const body = { qty, price: price.trim() || null, currency };
  const typed = /^[\d\s,.]+$/.test(price) ? `${price.trim()} ${currency}` : price.trim();
  const sum = body.price ? typed : line.amount && formatMoney(prorate(line.amount, qty, line.qty ?? 1), line.currency);
  const hasValue = line.amount !== null;
  const hint = hasValue ? "Leave it empty for its value. Coins go in at face value." : "Such as 120 gp.";
  return (
    <FormDialog
      title={`Sell or bank ${line.name}`}
      verb="Put it in the fund"
      change={sale}
      body={body}
      onClose={onClose}
    >
      <QuantityField line={line} onChange={setQty} />
      <Field label="Price in all" hint={hint} required={!hasValue} value={price} onChange={setPrice} />
      <p role="status">
        {sum && (
          <>
            The fund gets <strong>{sum}</strong>.
          </>
        )}
      </p>
    </FormDialog>
  );
}

export function RemoveLoot({ campaignId, line, onClose }: LootProps) {
  const striking = useRemoveLoot(campaignId, line.id);
  return (
    <ConfirmDialog
      title="Strike this out?"
      verb="Strike it out"
      progress={striking}
      onConfirm={striking.mutate}
      onClose={onClose}
    >
      {line.name} will leave the ledger, and nobody gets anything for it.
    </ConfirmDialog>
  );
}

function QuantityField({ line: { qty }, onChange }: { line: LedgerLine; onChange: (qty: number | undefined) => void }) {
  if (!qty || qty === 1) return null;
  return <NumberField label="How many" required min={1} max={qty} initial={qty} onChange={onChange} />;
}

/** Tracks who gets a share, and renders their checkboxes. An empty list means everyone, so the last stays ticked. */
function useRecipients(campaignId: string) {
  const members = useMembers(campaignId);
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const sharing = members.map(({ id }) => id).filter((id) => !leftOut.includes(id));
  function choose(id: string, shares: boolean) {
    if (shares) setLeftOut(leftOut.filter((each) => each !== id));
    else if (sharing.length > 1) setLeftOut([...leftOut, id]);
  }
  const boxes = members.length > 0 && (
    <fieldset className="field-group">
      <legend>Among</legend>
      {members.map(({ id, name }) => (
        <Checkbox key={id} label={name} checked={sharing.includes(id)} onChange={(shares) => choose(id, shares)} />
      ))}
    </fieldset>
  );
  return [leftOut.length > 0 ? sharing : [], boxes] as const;
}
