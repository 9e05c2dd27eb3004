import { useState, type ReactNode } from "react";
import { Link } from "wouter";
import { addresses } from "../app/routes";
import { priced } from "../world/ledger/format";
import { GoodsFields } from "../world/ledger/LootFields";
import { ChangeDialog } from "../ui/MutationDialog";
import { Field, LongField } from "../ui/forms/fields";
import { Trouble } from "../ui/messages";
import { pressedOnce } from "../ui/singleClick";
import { optionsOf, Select } from "../ui/forms/Select";
import { useKept } from "../ui/hooks/useStoredState";
import { BriefForm, Notices } from "./GeneratorForm";
import { useCanon, useGenerating, useRevising, type AtBench, type Output } from "./requests";

const PRONOUNS = { she: "she", he: "he", they: "they" };

/** Asks for an NPC, and shows them. */
export function NpcTab({ campaignId, result }: AtBench<"npc">) {
  const generating = useGenerating(campaignId, "npc");
  const [role, setRole] = useState(result?.input.role ?? "");
  return (
    <>
      <BriefForm
        verb="Generate an NPC"
        progress={generating}
        onSubmit={() => generating.run({ role: role.trim() || null })}
      >
        <Field label="Role" placeholder="Any, or such as innkeeper" value={role} onChange={setRole} />
      </BriefForm>
      {result && (
        <Face<"npc"> key={result.id} campaignId={campaignId} {...result} Fields={NpcFields}>
          <Facts
            facts={{
              Pronoun: result.output.pronoun,
              Manner: result.output.manner,
              Wants: result.output.wants,
              Secret: result.output.secret,
            }}
          />
        </Face>
      )}
    </>
  );
}

/** Asks for a shop, and shows it. */
export function ShopTab({ campaignId, result }: AtBench<"shop">) {
  const generating = useGenerating(campaignId, "shop");
  const [kind, setKind] = useState(result?.input.kind ?? "");
  return (
    <>
      <BriefForm
        verb="Generate a shop"
        progress={generating}
        onSubmit={() => generating.run({ kind: kind.trim() || null })}
      >
        <Field label="Kind" placeholder="Any, or such as smith" value={kind} onChange={setKind} />
      </BriefForm>
      {result && (
        <Face<"shop"> key={result.id} campaignId={campaignId} {...result} Fields={ShopFields}>
          <Facts
            facts={{ Kind: result.output.kind, Keeper: `${result.output.keeper}. ${result.output.keeper_summary}` }}
          />
          <table className="stock">
            <caption>Stock</caption>
            <tbody>
              {result.output.stock.map((item, place) => (
                <tr key={place}>
                  <th scope="row">
                    {item.name} <small>{item.notes}</small>
                  </th>
                  <td>{priced(item)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Face>
      )}
    </>
  );
}

interface Editing<T> {
  draft: T;
  onChange: (draft: T) => void;
}

interface FaceProps<T extends "npc" | "shop"> {
  campaignId: string;
  id: string;
  output: Output<T>;
  notices: string[];
  Fields: (props: Editing<Output<T>>) => ReactNode;
  children: ReactNode;
}

/** Something that can be edited, and made canon. After an edit it can be made canon again, over the same entries. */
function Face<T extends "npc" | "shop">({ campaignId, id, output, notices, Fields, children }: FaceProps<T>) {
  const [draft, setDraft] = useState<Output<T>>();
  const revising = useRevising<T>(campaignId, id);
  const canon = useCanon(campaignId, id);
  const [canonical, remember] = useKept<string>(`canon:${id}`);
  const isCanon = canonical === JSON.stringify(output);
  const makeCanon = () => canon.mutate(undefined, { onSuccess: () => remember(JSON.stringify(output)) });
  return (
    <section className="stack" aria-label={output.name}>
      <h2>{output.name}</h2>
      <Notices notices={notices} />
      <p className="flavor">{output.flavor}</p>
      {children}
      {canon.error && <Trouble message={canon.error.message} />}
      <div className="row">
        <button {...pressedOnce(makeCanon, !isCanon && !canon.isPending)}>
          {isCanon ? "Made canon" : "Make canon"}
        </button>
        <button onClick={() => setDraft(output)}>Edit</button>
        {isCanon && <Link href={addresses.world(campaignId)}>See it in the world</Link>}
      </div>
      {draft && (
        <ChangeDialog
          title={`Edit ${output.name}`}
          verb="Save"
          change={revising}
          body={draft}
          onClose={() => setDraft(undefined)}
        >
          <Fields draft={draft} onChange={setDraft} />
        </ChangeDialog>
      )}
    </section>
  );
}

function Facts({ facts }: { facts: Record<string, string> }) {
  return (
    <dl className="face-facts">
      {Object.entries(facts).map(([name, fact]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{fact}</dd>
        </div>
      ))}
    </dl>
  );
}

function NpcFields({ draft, onChange }: Editing<Output<"npc">>) {
  const text = textOf({ draft, onChange });
  return (
    <>
      <Field label="Name" required {...text("name")} />
      <Select
        label="Pronoun"
        value={draft.pronoun}
        options={optionsOf(PRONOUNS)}
        onChange={(pronoun) => onChange({ ...draft, pronoun })}
      />
      <LongField label="What anyone can see" {...text("flavor")} />
      <Field label="Manner" {...text("manner")} />
      <Field label="Wants" {...text("wants")} />
      <LongField label="Secret" {...text("secret")} />
    </>
  );
}

function ShopFields({ draft, onChange }: Editing<Output<"shop">>) {
  const text = textOf({ draft, onChange });
  const { stock } = draft;
  const restock = (next: typeof stock) => onChange({ ...draft, stock: next });
  return (
    <>
      <Field label="Name" required {...text("name")} />
      <LongField label="What it is like" {...text("flavor")} />
      <Field label="Keeper" required {...text("keeper")} />
      <LongField label="What the keeper is like" {...text("keeper_summary")} />
      {stock.map((item, place) => (
        // A line's count keeps its own text, so each is drawn afresh when lines come or go.
        <details key={`${place} of ${stock.length}`}>
          <summary>{item.name || "Unnamed"}</summary>
          <div className="stack">
            <GoodsFields goods={item} onChange={(goods) => restock(stock.with(place, goods))} />
            <button type="button" onClick={() => restock(stock.toSpliced(place, 1))}>
              Take it off the shelves
            </button>
          </div>
        </details>
      ))}
    </>
  );
}

function textOf<T>({ draft, onChange }: Editing<T>) {
  return <Name extends keyof T>(name: Name) => ({
    value: draft[name],
    onChange: (typed: string) => onChange({ ...draft, [name]: typed }),
  });
}
