import { useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { Field } from "../../ui/forms/fields";
import { ExpandableText } from "../ExpandableText";
import { catalogQuery } from "../queries";
import type { CatalogEntry, Homebrew } from "../types";
import { formatCoins, formatId } from "../format";

export type ShopItem = Pick<CatalogEntry, "kind" | "id" | "name" | "text" | "group" | "cost_in_copper" | "bundle">;

const SHOWN = 40;

/** Returns a character's homebrew items, and then all of the SRD's. */
export function useShopItems(homebrew: Homebrew | null | undefined): ShopItem[] {
  const equipment = useQuery(catalogQuery({ kind: "equipment", limit: 1000 })).data?.items ?? [];
  const magic = useQuery(catalogQuery({ kind: "magic-item", limit: 1000 })).data?.items ?? [];
  const own = Object.entries(homebrew?.items ?? {}).map(
    ([id, { name, text = "", cost_in_copper = null }]): ShopItem => {
      return { kind: "equipment", id, name: name || formatId(id), text, group: "your-own", cost_in_copper, bundle: 1 };
    },
  );
  return [...own, ...equipment, ...magic];
}

/** A searchable list of items. `children` renders the buttons for each. */
export function Shop({ wares, children }: { wares: ShopItem[]; children: (ware: ShopItem) => ReactNode }) {
  const [words, setWords] = useState("");
  const wanted = words.toLowerCase().split(" ");
  const found = wares.filter(({ name, group }) =>
    wanted.every((it) => `${name} ${group ?? ""}`.toLowerCase().includes(it)),
  );
  return (
    <>
      <Field
        label="Find an item"
        type="search"
        placeholder="Rope, armor, pack, potion"
        value={words}
        onChange={setWords}
      />
      <ul className="lines shop" aria-label="Wares">
        {found.slice(0, SHOWN).map((ware) => (
          <li key={ware.id}>
            <ExpandableText text={ware.text}>
              {ware.name} {ware.bundle > 1 && `× ${ware.bundle}`}{" "}
              <small>{ware.cost_in_copper === null ? "No list price" : formatCoins(ware.cost_in_copper)}</small>
            </ExpandableText>
            <div className="row">{children(ware)}</div>
          </li>
        ))}
        {found.length > SHOWN && <li className="soft">Search to see the other {found.length - SHOWN}.</li>}
        {found.length === 0 && wares.length > 0 && <li className="soft">Nothing matches.</li>}
      </ul>
    </>
  );
}
