import { useState, type ReactNode } from "react";
import { Link } from "wouter";
import { routes } from "../app/routes";
import { formatPrice } from "../world/ledger/format";
import { LootFields } from "../world/ledger/LootFields";
import { FormDialog } from "../ui/FormDialog";
import { Field, optionsOf, Select, TextArea } from "../ui/forms/fields";
import { ErrorMessage } from "../ui/messages";
import { singleClick } from "../ui/singleClick";
import { useStoredState } from "../ui/hooks/useStoredState";
import { GeneratorForm, Notices } from "./GeneratorForm";
import { useAddToStory, useGenerate, useUpdateResult, type Output, type TabProps } from "./requests";

const PRONOUNS = { she: "she", he: "he", they: "they" };

export function NpcTab({ campaignId, result }: TabProps<"npc">) {
  const generating = useGenerate(campaignId, "npc");
  const [role, setRole] = useState(result?.input.role ?? "");
  return (
    <>
      <GeneratorForm
        verb="Generate an NPC"
        progress={generating}
        onSubmit={() => generating.run({ role: role.trim() || null })}
      >
        <Field label="Role" placeholder="Any, or such as innkeeper" value={role} onChange={setRole} />
      </GeneratorForm>
      {result && (
        <ResultCard<"npc"> key={result.id} campaignId={campaignId} {...result} Fields={NpcFields}>
          <Facts
            facts={{
              Pronoun: result.output.pronoun,
              Manner: result.output.manner,
              Wants: result.output.wants,
              Secret: result.output.secret,
            }}
          />
        </ResultCard>
      )}
    </>
  );
}

export function ShopTab({ campaignId, result }: TabProps<"shop">) {
  const generating = useGenerate(campaignId, "shop");
  const [kind, setKind] = useState(result?.input.kind ?? "");
  return (
    <>
      <GeneratorForm
        verb="Generate a shop"
        progress={generating}
        onSubmit={() => generating.run({ kind: kind.trim() || null })}
      >
        <Field label="Kind" placeholder="Any, or such as smith" value={kind} onChange={setKind} />
      </GeneratorForm>
      {result && (
        <ResultCard<"shop"> key={result.id} campaignId={campaignId} {...result} Fields={ShopFields}>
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
                  <td>{formatPrice(item)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </ResultCard>
      )}
    </>
  );
}

interface EditorProps<T> {
  draft: T;
  onChange: (draft: T) => void;
}

interface CardProps<T extends "npc" | "shop"> {
  campaignId: string;
  id: string;
  output: Output<T>;
  notices: string[];
  Fields: (props: EditorProps<Output<T>>) => ReactNode;
  children: ReactNode;
}

/** Shows an NPC or a shop, which can be edited and made canon. Making it canon again overwrites the same entries. */
function ResultCard<T extends "npc" | "shop">({ campaignId, id, output, notices, Fields, children }: CardProps<T>) {
  const [draft, setDraft] = useState<Output<T>>();
  const revising = useUpdateResult<T>(campaignId, id);
  const canon = useAddToStory(campaignId, id);
  const [canonical, remember] = useStoredState<string>(`canon:${id}`);
  const isCanon = canonical === JSON.stringify(output);
  const makeCanon = () => canon.mutate(undefined, { onSuccess: () => remember(JSON.stringify(output)) });
  return (
    <section className="stack" aria-label={output.name}>
      <h2>{output.name}</h2>
      <Notices notices={notices} />
      <p className="flavor">{output.flavor}</p>
      {children}
      {canon.error && <ErrorMessage message={canon.error.message} />}
      <div className="row">
        <button {...singleClick(makeCanon, !isCanon && !canon.isPending)}>
          {isCanon ? "Made canon" : "Make canon"}
        </button>
        <button onClick={() => setDraft(output)}>Edit</button>
        {isCanon && <Link href={routes.world(campaignId)}>See it in the world</Link>}
      </div>
      {draft && (
        <FormDialog
          title={`Edit ${output.name}`}
          verb="Save"
          change={revising}
          body={draft}
          onClose={() => setDraft(undefined)}
        >
          <Fields draft={draft} onChange={setDraft} />
        </FormDialog>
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

function NpcFields({ draft, onChange }: EditorProps<Output<"npc">>) {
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
      <TextArea label="What anyone can see" {...text("flavor")} />
      <Field label="Manner" {...text("manner")} />
      <Field label="Wants" {...text("wants")} />
      <TextArea label="Secret" {...text("secret")} />
    </>
  );
}

function ShopFields({ draft, onChange }: EditorProps<Output<"shop">>) {
  const text = textOf({ draft, onChange });
  const { stock } = draft;
  const restock = (next: typeof stock) => onChange({ ...draft, stock: next });
  return (
    <>
      <Field label="Name" required {...text("name")} />
      <TextArea label="What it is like" {...text("flavor")} />
      <Field label="Keeper" required {...text("keeper")} />
      <TextArea label="What the keeper is like" {...text("keeper_summary")} />
      {stock.map((item, place) => (
        // A line's count field keeps its own text, so the lines are remounted when one is added or removed.
        <details key={`${place} of ${stock.length}`}>
          <summary>{item.name || "Unnamed"}</summary>
          <div className="stack">
            <LootFields goods={item} onChange={(goods) => restock(stock.with(place, goods))} />
            <button type="button" onClick={() => restock(stock.toSpliced(place, 1))}>
              Take it off the shelves
            </button>
          </div>
        </details>
      ))}
    </>
  );
}

function textOf<T>({ draft, onChange }: EditorProps<T>) {
  return <Name extends keyof T>(name: Name) => ({
    value: draft[name],
    onChange: (typed: string) => onChange({ ...draft, [name]: typed }),
  });
}
