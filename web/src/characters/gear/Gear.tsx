import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { FormDialog } from "../../ui/FormDialog";
import { Field, namedOptions, Select } from "../../ui/forms/fields";
import { humanise } from "../../ui/format";
import { ErrorMessage } from "../../ui/messages";
import { singleClick } from "../../ui/singleClick";
import { ExpandableText } from "../ExpandableText";
import { fileQuery } from "../queries";
import { usePermissions } from "../usePermissions";
import type { Character, GearLine } from "../types";
import { formatCoins, goldToCopper } from "../format";
import { changes, useChangeCharacter } from "../mutations";
import { Shop, useShopItems, type ShopItem } from "./Shop";

/** The equipment groups that can be the base item of a magic item of each group. */
const SHAPES: Record<string, RegExp> = { weapon: /-(melee|ranged)$/, armor: /^armor$/, ammunition: /^ammunition$/ };

type Trade = { verb: "Buy" | "Give"; ware: ShopItem } | { verb: "Sell" | "Drop"; line: GearLine } | { verb: "Pay" };

/** Shows a character's inventory beside the shop. */
export function Gear({ character }: { character: Character }) {
  const { gear, purse, carried_weight, carrying_capacity, attuned, attunement_limit, armor_class } = character.sheet;
  const { isGm } = usePermissions(character);
  const wares = useShopItems(useQuery(fileQuery(character)).data?.build.homebrew);
  const outfitting = useChangeCharacter(character, changes.outfit);
  const [deal, setDeal] = useState<Trade>();
  const dealing = { character, onClose: () => setDeal(undefined) };

  const offer = (name: string, offered: Trade) => (
    <button className="chip" aria-label={`${offered.verb} ${name}`} onClick={() => setDeal(offered)}>
      {offered.verb}
    </button>
  );
  const toggle = ({ id, name }: GearLine, verb: "equip" | "attune", words: string, isOn: boolean) => (
    <button
      className="chip"
      aria-label={`${isOn ? words : humanise(verb)}: ${name}`}
      aria-pressed={isOn}
      {...singleClick(() => outfitting.mutate({ [isOn ? `un${verb}` : verb]: [id] }), !outfitting.isPending)}
    >
      {isOn ? `✓ ${words}` : humanise(verb)}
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
                <ExpandableText text={line.text}>
                  {line.name} {line.quantity > 1 && `× ${line.quantity}`}{" "}
                  {line.weight > 0 && <small>{line.weight}&nbsp;lb</small>}
                </ExpandableText>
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
            <ErrorMessage message={outfitting.error.message} />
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
      {deal && "ware" in deal && <AcquireDialog {...dealing} {...deal} wares={wares} />}
      {deal && "line" in deal && <SellOrDropDialog {...dealing} {...deal} />}
      {deal?.verb === "Pay" && <PayDialog {...dealing} />}
    </div>
  );
}

interface Props {
  character: Character;
  onClose: () => void;
}

function AcquireDialog({
  character,
  verb,
  ware,
  wares,
  onClose,
}: Props & { verb: string; ware: ShopItem; wares: ShopItem[] }) {
  const [count, setCount] = useState(`${ware.bundle}`);
  const [shape, setShape] = useState("");
  const groups = ware.kind === "magic-item" ? SHAPES[ware.group ?? ""] : undefined;
  const shapes = wares.filter(({ kind, group }) => kind === "equipment" && groups?.test(group ?? ""));
  const isBought = verb === "Buy";
  const getting = useChangeCharacter(character, async (it, items: Record<string, number>) => {
    await (isBought ? changes.trade(it, { buy: items }) : changes.grant(it, { items }));
  });
  const price = formatCoins(Math.ceil(((ware.cost_in_copper ?? 0) * Math.max(Number(count), 0)) / ware.bundle));
  const items = { [shape ? `${ware.id}:${shape}` : ware.id]: Number(count) };
  return (
    <FormDialog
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
          options={[["", "Its own"], ...namedOptions(shapes)]}
          onChange={setShape}
        />
      )}
    </FormDialog>
  );
}

function SellOrDropDialog({ character, verb, line, onClose }: Props & { verb: string; line: GearLine }) {
  const [count, setCount] = useState("1");
  const isSold = verb === "Sell";
  const parting = useChangeCharacter(character, (it, items: Record<string, number>) =>
    isSold ? changes.trade(it, { sell: items }) : changes.outfit(it, { drop: items }),
  );
  const terms = line.is_treasure ? "Treasure fetches its full value." : "Equipment fetches half of its list price.";
  const hint = `${character.name} has ${line.quantity}.${isSold ? ` ${terms}` : ""}`;
  const sum = formatCoins(Math.floor((line.sale_copper * Math.max(Number(count), 0)) / line.sale_pieces));
  return (
    <FormDialog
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
    </FormDialog>
  );
}

function PayDialog({ character, onClose }: Props) {
  const [gold, setGold] = useState("");
  const hint = `For a bed, a meal or a bribe. The purse holds ${character.sheet.purse}.`;
  return (
    <FormDialog
      title="Pay"
      verb="Pay"
      change={useChangeCharacter(character, changes.trade)}
      body={{ pay: goldToCopper(gold) }}
      onClose={onClose}
    >
      <Field label="Gold" type="number" required min={0.01} step={0.01} hint={hint} value={gold} onChange={setGold} />
    </FormDialog>
  );
}
