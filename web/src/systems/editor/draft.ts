import type { Attribute, Definition, GameSystem } from "../types";

/** A definition while it is edited. Its two mappings are rows, so that a half-typed key overwrites no other. */
export interface SystemDraft extends Omit<Required<Definition>, "attributes" | "ranks" | "ladder"> {
  attributes: Partial<Attribute>[];
  ranks: { name: string; formula: string }[];
  ladder: { total?: number; name: string }[];
}

export interface EditorProps {
  draft: SystemDraft;
  change: (changes: Partial<SystemDraft>) => void;
}

export const BLANK: SystemDraft = {
  name: "",
  description: "",
  version: "1.0",
  core_mechanic: { type: "d20", formula: "1d20 + modifier", success_type: "meet_or_beat", success_threshold: 10 },
  attributes: [],
  skills: [],
  resources: [],
  custom_dice: [],
  ranks: [],
  ladder: [],
  invoking: null,
  license: null,
  attribution: null,
  reference: null,
};

/** Returns a game system without the fields that the server adds, with its keys in a fixed order. */
export function definitionIn(system: GameSystem | Definition): Required<Definition> {
  const parts = Object.keys(BLANK) as (keyof Definition)[];
  return Object.fromEntries(parts.map((part) => [part, system[part]])) as Required<Definition>;
}

export function draftOf(system: GameSystem): SystemDraft {
  const ladder = Object.entries(system.ladder).map(([total, name]) => ({ total: Number(total), name }));
  return {
    ...definitionIn(system),
    ranks: Object.entries(system.ranks).map(([name, formula]) => ({ name, formula })),
    ladder: ladder.sort((one, other) => one.total - other.total),
  };
}

/** Converts a draft to the definition that is sent. The server says what is missing from it. */
export function definitionOf(draft: SystemDraft): Definition {
  return {
    ...draft,
    attributes: draft.attributes as Attribute[],
    ranks: Object.fromEntries(draft.ranks.map(({ name, formula }) => [name, formula])),
    ladder: Object.fromEntries(draft.ladder.map(({ total, name }) => [total ?? "", name])),
  };
}
