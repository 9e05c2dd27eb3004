import { useQuery, type UseMutationResult } from "@tanstack/react-query";
import { useState } from "react";
import { formatPrice } from "../world/ledger/format";
import { LootFields } from "../world/ledger/LootFields";
import { ledgerQuery, useAddLoot, type Goods } from "../world/ledger/requests";
import { loreQuery, useSaveLore } from "../world/lore/requests";
import { FormDialog } from "../ui/FormDialog";
import { ErrorMessage } from "../ui/messages";
import { singleClick } from "../ui/singleClick";
import { useStoredState } from "../ui/hooks/useStoredState";
import { useUpdateResult, type Result } from "./requests";

interface LineProps {
  campaignId: string;
  result: Result<"loot_parcel">;
  item: Goods;
}

interface Props extends LineProps {
  isHidden: boolean;
  isBusy: boolean;
  isLocked: boolean;
  onLock: (isLocked: boolean) => void;
  onReroll: () => void;
}

export function LootLine({ isHidden, isBusy, isLocked, onLock, onReroll, ...line }: Props) {
  const { campaignId, result, item } = line;
  const [isEditing, setEditing] = useState(false);
  const mark = `${result.id}:${item.name}:${formatPrice(item)}`;
  const body = [item.notes, formatPrice(item) && `Value: ${formatPrice(item)}`].filter(Boolean).join("\n\n");
  return (
    <article className="card loot-line" aria-label={item.name}>
      <header>
        <strong>{item.name}</strong>
        <span>{formatPrice(item)}</span>
      </header>
      {item.notes && <small>{item.notes}</small>}
      <div className="row">
        <button className="chip" aria-pressed={isLocked} onClick={() => onLock(!isLocked)}>
          Lock
        </button>
        <button className="chip" {...singleClick(() => setEditing(true), !isBusy)}>
          Edit
        </button>
        <button className="chip" {...singleClick(onReroll, !isBusy && !isLocked)}>
          Reroll
        </button>
        <AddEntryButton
          key={`lore:${mark}`}
          mark={`lore:${mark}`}
          words={["Save as artifact", "Saved as artifact"]}
          entries={useQuery(loreQuery(campaignId)).data?.items}
          change={useSaveLore(campaignId)}
          body={{ title: item.name, body, entry_type: "artifact", secret: isHidden }}
        />
        <AddEntryButton
          key={`ledger:${mark}`}
          mark={`ledger:${mark}`}
          words={["Add to ledger", "In the ledger"]}
          entries={useQuery(ledgerQuery(campaignId)).data?.items}
          change={useAddLoot(campaignId)}
          body={{ ...item, hidden: isHidden }}
        />
      </div>
      {isEditing && <LineEditor {...line} onClose={() => setEditing(false)} />}
    </article>
  );
}

interface AddEntryProps<Body> {
  /** The storage key under which this browser remembers the entry that the button made. */
  mark: string;
  words: [toDo: string, done: string];
  entries: { id: string }[] | undefined;
  change: UseMutationResult<{ id: string }, Error, Body>;
  body: Body;
}

/** A button that adds one entry. It shows as done while that entry exists, so a rewind enables it again. */
function AddEntryButton<Body>({ mark, words: [toDo, done], entries, change, body }: AddEntryProps<Body>) {
  const [madeId, remember] = useStoredState<string>(mark);
  const isDone = madeId !== null && (entries?.some(({ id }) => id === madeId) ?? true);
  // Wait for the first fetch: the write would not restart it, so it would never show the entry.
  const isReady = entries !== undefined && !change.isPending;
  const take = () => change.mutate(body, { onSuccess: ({ id }) => remember(id) });
  return (
    <>
      <button className={isDone ? "chip done" : "chip"} {...singleClick(take, !isDone && isReady)}>
        {isDone ? done : toDo}
      </button>
      {change.error && <ErrorMessage message={change.error.message} />}
    </>
  );
}

function LineEditor({ campaignId, result: { id, output }, item, onClose }: LineProps & { onClose: () => void }) {
  const [goods, setGoods] = useState(item);
  const body = { ...output, items: output.items.map((each) => (each === item ? goods : each)) };
  const revising = useUpdateResult<"loot_parcel">(campaignId, id);
  return (
    <FormDialog title="Edit this line" verb="Save" change={revising} body={body} onClose={onClose}>
      <LootFields goods={goods} onChange={setGoods} />
    </FormDialog>
  );
}
