import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Field, namedOptions, Select } from "../ui/forms/fields";
import { QueryResult } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { useDebounced } from "../ui/hooks/useDebounced";
import { ExpandableText } from "./ExpandableText";
import { catalogQuery, optionsQuery } from "./queries";
import type { CatalogEntry } from "./types";
import { formatCoins, formatId, formatIds, formatSpellLevel, inclusiveRange, MAX_LEVEL } from "./format";

type Kind = CatalogEntry["kind"] | "";

const PAGE = 50;
const MOST = 1000;
const KINDS: [Kind, string][] = [
  ["", "Everything"],
  ["spell", "Spells"],
  ["feature", "Class features"],
  ["trait", "Racial traits"],
  ["feat", "Feats"],
  ["equipment", "Equipment"],
  ["magic-item", "Magic items"],
];

/** The SRD's features, spells and items, to search and read. */
export function CatalogPage() {
  const [words, setWords] = useState("");
  const [kind, setKind] = useState<Kind>("");
  const [classId, setClassId] = useState("");
  const [level, setLevel] = useState(-1);
  const [limit, setLimit] = useState(PAGE);
  const classes = useQuery(optionsQuery).data?.classes ?? [];
  const hasLevels = kind === "spell" || kind === "feature";
  const hasClasses = hasLevels || kind === "";
  const found = useQuery(
    catalogQuery({
      query: useDebounced(words),
      kind: kind || undefined,
      class_id: (hasClasses && classId) || undefined,
      level: level < 0 ? undefined : level,
      limit,
    }),
  );
  const levels =
    kind === "spell"
      ? inclusiveRange(0, 9).map((each) => [each, formatSpellLevel(each)] as const)
      : inclusiveRange(1, MAX_LEVEL).map((each) => [each, `Level ${each}`] as const);

  function chooseKind(chosen: Kind) {
    setKind(chosen);
    setLevel(-1);
  }

  return (
    <Page title="Catalog">
      <search className="field-row">
        <Field label="Search" type="search" maxLength={200} value={words} onChange={setWords} />
        <Select label="Kind" value={kind} options={KINDS} onChange={chooseKind} />
        {hasClasses && (
          <Select
            label="Class"
            value={classId}
            options={[["", "Any"], ...namedOptions(classes)]}
            onChange={setClassId}
          />
        )}
        {hasLevels && <Select label="Level" value={level} options={[[-1, "Any"], ...levels]} onChange={setLevel} />}
      </search>
      <QueryResult query={found} waiting="Opening the books">
        {({ items, total }) => (
          <>
            <small role="status">{total === 0 ? "Nothing matches." : `${total.toLocaleString()} found`}</small>
            <ul className="lines" aria-label="Entries">
              {items.map((entry) => (
                <li key={`${entry.kind}:${entry.id}`}>
                  <ExpandableText text={entry.text}>
                    <strong>{entry.name}</strong> <small>{about(entry)}</small>
                  </ExpandableText>
                </li>
              ))}
            </ul>
            {items.length < Math.min(total, MOST) && (
              <button onClick={() => setLimit(Math.min(limit * 2, MOST))}>Show more</button>
            )}
          </>
        )}
      </QueryResult>
    </Page>
  );
}

function about({ kind, level, group, class_ids, cost_in_copper }: CatalogEntry): string {
  const rank = level === null ? formatId(kind) : kind === "spell" ? formatSpellLevel(level) : `Level ${level} feature`;
  const price = cost_in_copper !== null && formatCoins(cost_in_copper);
  return [rank, group && formatId(group), formatIds(class_ids), price].filter(Boolean).join(" · ");
}
