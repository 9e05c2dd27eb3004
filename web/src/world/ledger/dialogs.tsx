import { useState } from "react";
import { SecretCheck } from "../../play/spoilers/SecretCheckbox";
import { ChangeDialog } from "../../ui/MutationDialog";
import { Confirm } from "../../ui/ConfirmDialog";
import { Check, Field } from "../../ui/forms/fields";
import { NumberField } from "../../ui/forms/NumberField";
import { named, Select } from "../../ui/forms/Select";
import { money, NO_GOODS, partOf } from "./format";
import { GoodsFields } from "./LootFields";
import { useAward, useClaim, useDeposit, useMembers, useNewLoot, useSale, useSplit, useStriking } from "./requests";
import type { Line } from "./requests";

interface Props {
  campaignId: string;
  onClose: () => void;
}

/** `currencies` are those to offer, the likeliest first. */
type OfFund = Props & { currencies: string[] };
type OfLoot = Props & { line: Line };

/** Enters loot by hand. */
export function AddLoot({ campaignId, currencies: [usual], onClose }: OfFund) {
  const [goods, setGoods] = useState(NO_GOODS);
  const [hidden, setHidden] = useState(false);
  const adding = useNewLoot(campaignId);
  // A bare number is in the party's usual money, unless the line is coins such as "Silver pieces".
  const body = { ...goods, default_currency: usual, hidden };
  return (
    <ChangeDialog title="Add loot" verb="Add" change={adding} body={body} onClose={onClose}>
      <GoodsFields goods={goods} onChange={setGoods} />
      <SecretCheck
        campaignId={campaignId}
        label="Hidden until it is found"
        detail="Players do not see it."
        checked={hidden}
        onChange={setHidden}
      />
    </ChangeDialog>
  );
}

/** Puts money into the fund, or takes it out. */
export function AddMoney({ campaignId, currencies: [usual = ""], onClose }: OfFund) {
  const [amount, setAmount] = useState("");
  const [currency, setCurrency] = useState(usual);
  const [reason, setReason] = useState("");
  const deposit = useDeposit(campaignId);
  return (
    <ChangeDialog title="Add money" verb="Add" change={deposit} body={{ amount, currency, reason }} onClose={onClose}>
      <Field label="Amount" hint="A minus sign takes money out." required value={amount} onChange={setAmount} />
      <Field label="Currency" required value={currency} onChange={setCurrency} />
      <Field label="Reason" value={reason} onChange={setReason} />
    </ChangeDialog>
  );
}

/** Shares the fund out. */
export function SplitFund({ campaignId, currencies, onClose }: OfFund) {
  const [amount, setAmount] = useState("");
  const [currency, setCurrency] = useState(currencies[0] ?? "");
  const [character_ids, sharers] = useSharers(campaignId);
  const body = { amount: amount.trim() || null, currency, character_ids };
  return (
    <ChangeDialog title="Split the fund" verb="Split" change={useSplit(campaignId)} body={body} onClose={onClose}>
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
    </ChangeDialog>
  );
}

/** Shares experience out. */
export function AwardXp({ campaignId, onClose }: Props) {
  const [xp = 0, setXp] = useState<number>();
  const [reason, setReason] = useState("");
  const [character_ids, sharers] = useSharers(campaignId);
  const body = { xp, reason, character_ids };
  return (
    <ChangeDialog title="Award XP" verb="Award" change={useAward(campaignId)} body={body} onClose={onClose}>
      <NumberField label="XP in all" required min={1} initial={null} onChange={setXp} />
      <Field label="Reason" value={reason} onChange={setReason} />
      {sharers}
    </ChangeDialog>
  );
}

/** Gives all or some of a line to a character. */
export function Give({ campaignId, line, onClose }: OfLoot) {
  const members = useMembers(campaignId);
  const [character_id = members[0]?.id ?? "", choose] = useState<string>();
  const [qty, setQty] = useState<number>();
  const claim = useClaim(campaignId, line.id);
  return (
    <ChangeDialog title={`Give ${line.name}`} verb="Give" change={claim} body={{ character_id, qty }} onClose={onClose}>
      <Select label="To" value={character_id} options={named(members)} onChange={choose} />
      <HowMany line={line} onChange={setQty} />
    </ChangeDialog>
  );
}

/** Turns all or some of a line into money in the fund. */
export function Sell({ campaignId, line, onClose }: OfLoot) {
  const [qty, setQty] = useState<number>();
  const [price, setPrice] = useState("");
  const sale = useSale(campaignId, line.id);
  // A bare price is in the currency that the ledger shows for the line.
  const currency = line.currency || "gp";
  const body = { qty, price: price.trim() || null, currency };
  const typed = /^[\d\s,.]+$/.test(price) ? `${price.trim()} ${currency}` : price.trim();
  const sum = body.price ? typed : line.amount && money(partOf(line.amount, qty, line.qty ?? 1), line.currency);
  const hasValue = line.amount !== null;
  const hint = hasValue ? "Leave it empty for its value. Coins go in at face value." : "Such as 120 gp.";
  return (
    <ChangeDialog
      title={`Sell or bank ${line.name}`}
      verb="Put it in the fund"
      change={sale}
      body={body}
      onClose={onClose}
    >
      <HowMany line={line} onChange={setQty} />
      <Field label="Price in all" hint={hint} required={!hasValue} value={price} onChange={setPrice} />
      <p role="status">
        {sum && (
          <>
            The fund gets <strong>{sum}</strong>.
          </>
        )}
      </p>
    </ChangeDialog>
  );
}

/** Takes a line out of the ledger. */
export function Strike({ campaignId, line, onClose }: OfLoot) {
  const striking = useStriking(campaignId, line.id);
  return (
    <Confirm
      title="Strike this out?"
      verb="Strike it out"
      progress={striking}
      onConfirm={striking.mutate}
      onClose={onClose}
    >
      {line.name} will leave the ledger, and nobody gets anything for it.
    </Confirm>
  );
}

function HowMany({ line: { qty }, onChange }: { line: Line; onChange: (qty: number | undefined) => void }) {
  if (!qty || qty === 1) return null;
  return <NumberField label="How many" required min={1} max={qty} initial={qty} onChange={onChange} />;
}

/** Who shares, and the boxes that choose them. To the server an empty list is everyone, so the last box stays ticked. */
function useSharers(campaignId: string) {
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
        <Check key={id} label={name} checked={sharing.includes(id)} onChange={(shares) => choose(id, shares)} />
      ))}
    </fieldset>
  );
  return [leftOut.length > 0 ? sharing : [], boxes] as const;
}
