import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { ChangeDialog } from "../../ui/MutationDialog";
import { Field } from "../../ui/forms/fields";
import { worded } from "../../ui/format";
import { Trouble } from "../../ui/messages";
import { pressedOnce } from "../../ui/singleClick";
import { named, Select } from "../../ui/forms/Select";
import { Folded } from "../ExpandableText";
import { fileQuery } from "../queries";
import { useRights } from "../usePermissions";
import type { Character, GearLine } from "../types";
import { coins, inCopper } from "../format";
import { changes, useChange } from "../mutations";
import { Shop, useWares, type Ware } from "./Shop";

/** The groups of equipment whose shape a magic item of each group can take. */
const SHAPES: Record<string, RegExp> = { weapon: /-(melee|ranged)$/, armor: /^armor$/, ammunition: /^ammunition$/ };

type Deal = { verb: "Buy" | "Give"; ware: Ware } | { verb: "Sell" | "Drop"; line: GearLine } | { verb: "Pay" };

/** What a character carries, beside the market. */
export function Gear({ character }: { character: Character }) {
  const { gear, purse, carried_weight, carrying_capacity, attuned, attunement_limit, armor_class } = character.sheet;
  const { isGm } = useRights(character);
  const wares = useWares(useQuery(fileQuery(character)).data?.build.homebrew);
  const outfitting = useChange(character, changes.outfit);
  const [deal, setDeal] = useState<Deal>();
  const dealing = { character, onClose: () => setDeal(undefined) };

  const offer = (name: string, offered: Deal) => (
    <button className="chip" aria-label={`${offered.verb} ${name}`} onClick={() => setDeal(offered)}>
      {offered.verb}
    </button>
  );
  const toggle = ({ id, name }: GearLine, verb: "equip" | "attune", words: string, isOn: boolean) => (
    <button
      className="chip"
      aria-label={`${isOn ? words : worded(verb)}: ${name}`}
      aria-pressed={isOn}
      {...pressedOnce(() => outfitting.mutate({ [isOn ? `un${verb}` : verb]: [id] }), !outfitting.isPending)}
    >
      {isOn ? `✓ ${words}` : worded(verb)}
    </button>
  );

  return (
    <div className="halves">
      <section className="stack" aria-label="Inventory">
        <h2>Inventory</h2>
        <div className="row">
          <p className="grow" role="status">
            <strong>{purse}</strong> · {carried_weight} of {carrying_capacity.value} lb · AC {armor_class.value} ·{" "}
            {attuned} of {attunement_limit} attuned
          </p>
          {offer("for something else", { verb: "Pay" })}
        </div>
        <ul className="lines shop whole">
          {gear
            .toSorted((one, other) => +other.can_be_equipped - +one.can_be_equipped)
            .map((line) => (
              <li key={line.id}>
                <Folded text={line.text}>
                  {line.name} {line.quantity > 1 && `× ${line.quantity}`}{" "}
                  {line.weight > 0 && <small>{line.weight}&nbsp;lb</small>}
                </Folded>
                <div className="row">
                  {line.needs_attunement && toggle(line, "attune", "Attuned", line.attuned)}
                  {(line.can_be_equipped || line.equipped) && toggle(line, "equip", "Equipped", line.equipped)}
                  {line.has_a_price && offer(line.name, { verb: "Sell", line })}
                  {offer(line.name, { verb: "Drop", line })}
                </div>
              </li>
            ))}
        </ul>
        {outfitting.error && (
          <div className="tray">
            <Trouble message={outfitting.error.message} />
          </div>
        )}
      </section>
      <section className="stack" aria-label="Market">
        <h2>Market</h2>
        <Shop wares={wares}>
          {(ware) => (
            <>
              {ware.cost_in_copper !== null && offer(ware.name, { verb: "Buy", ware })}
              {isGm && offer(ware.name, { verb: "Give", ware })}
            </>
          )}
        </Shop>
      </section>
      {deal && "ware" in deal && <Getting {...dealing} {...deal} wares={wares} />}
      {deal && "line" in deal && <Parting {...dealing} {...deal} />}
      {deal?.verb === "Pay" && <Paying {...dealing} />}
    </div>
  );
}

interface Props {
  character: Character;
  onClose: () => void;
}

function Getting({ character, verb, ware, wares, onClose }: Props & { verb: string; ware: Ware; wares: Ware[] }) {
  const [count, setCount] = useState(`${ware.bundle}`);
  const [shape, setShape] = useState("");
  const groups = ware.kind === "magic-item" ? SHAPES[ware.group ?? ""] : undefined;
  const shapes = wares.filter(({ kind, group }) => kind === "equipment" && groups?.test(group ?? ""));
  const isBought = verb === "Buy";
  const getting = useChange(character, async (it, items: Record<string, number>) => {
    await (isBought ? changes.trade(it, { buy: items }) : changes.grant(it, { items }));
  });
  const price = coins(Math.ceil(((ware.cost_in_copper ?? 0) * Math.max(Number(count), 0)) / ware.bundle));
  const items = { [shape ? `${ware.id}:${shape}` : ware.id]: Number(count) };
  return (
    <ChangeDialog
      title={`${verb} ${ware.name}`}
      verb={isBought ? `Buy for ${price}` : "Give"}
      change={getting}
      body={items}
      onClose={onClose}
    >
      <Field
        label="How many"
        type="number"
        required
        min={1}
        hint={`The purse holds ${character.sheet.purse}.`}
        value={count}
        onChange={setCount}
      />
      {shapes.length > 0 && (
        <Select
          label="In the shape of"
          value={shape}
          options={[["", "Its own"], ...named(shapes)]}
          onChange={setShape}
        />
      )}
    </ChangeDialog>
  );
}

function Parting({ character, verb, line, onClose }: Props & { verb: string; line: GearLine }) {
  const [count, setCount] = useState("1");
  const isSold = verb === "Sell";
  const parting = useChange(character, (it, items: Record<string, number>) =>
    isSold ? changes.trade(it, { sell: items }) : changes.outfit(it, { drop: items }),
  );
  const terms = line.is_treasure ? "Treasure fetches its full value." : "Equipment fetches half of its list price.";
  const hint = `${character.name} has ${line.quantity}.${isSold ? ` ${terms}` : ""}`;
  const sum = coins(Math.floor((line.sale_copper * Math.max(Number(count), 0)) / line.sale_pieces));
  return (
    <ChangeDialog
      title={`${verb} ${line.name}`}
      verb={isSold ? `Sell for ${sum}` : verb}
      change={parting}
      body={{ [line.id]: Number(count) }}
      onClose={onClose}
    >
      <Field
        label="How many"
        type="number"
        required
        min={1}
        max={line.quantity}
        hint={hint}
        value={count}
        onChange={setCount}
      />
    </ChangeDialog>
  );
}

function Paying({ character, onClose }: Props) {
  const [gold, setGold] = useState("");
  const hint = `For a bed, a meal or a bribe. The purse holds ${character.sheet.purse}.`;
  return (
    <ChangeDialog
      title="Pay"
      verb="Pay"
      change={useChange(character, changes.trade)}
      body={{ pay: inCopper(gold) }}
      onClose={onClose}
    >
      <Field label="Gold" type="number" required min={0.01} step={0.01} hint={hint} value={gold} onChange={setGold} />
    </ChangeDialog>
  );
}
