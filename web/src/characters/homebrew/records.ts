import type { Homebrew } from "../types";

export type HomebrewKind = keyof Homebrew;

/** A homebrew record of any kind, typed by the fields that the form edits. Any others are kept as they are. */
export interface HomebrewRecord {
  name: string;
  text?: string;
  skills?: string[];
  languages?: number;
  copper?: number;
  cost_in_copper?: number | null;
  weight?: number | null;
  attunement?: boolean;
  treasure?: boolean | null;
  level?: number;
  school?: string;
  classes?: string[];
  concentration?: boolean;
  ritual?: boolean;
}

interface Form {
  noun: string;
  /** The fields that the form edits besides the name and the text. */
  fields: (keyof HomebrewRecord)[];
  blank: (classId: string | null) => HomebrewRecord;
  /** An example of the rest of a record. */
  example: object;
}

export const KINDS: Record<HomebrewKind, Form> = {
  backgrounds: {
    noun: "background",
    fields: ["skills", "languages", "copper"],
    blank: () => ({ name: "", languages: 2, copper: 1500 }),
    example: { tools: ["thieves-tools"], equipment: { crowbar: 1 } },
  },
  feats: {
    noun: "feat",
    fields: [],
    blank: () => ({ name: "" }),
    example: { effect: { modifiers: [{ to: "max_hp", add: "{2*level}" }] } },
  },
  items: {
    noun: "item",
    fields: ["cost_in_copper", "weight", "attunement", "treasure"],
    blank: () => ({ name: "", cost_in_copper: 0, treasure: false }),
    example: { base: "longsword", bonus: 1 },
  },
  spells: {
    noun: "spell",
    fields: ["level", "school", "concentration", "ritual"],
    blank: (classId) => ({ name: "", level: 1, school: "evocation", classes: classId ? [classId] : [] }),
    example: { classes: ["wizard"], range: 60, steps: [{ attack: "ranged", hit: [{ damage: "2d8", type: "cold" }] }] },
  },
};

/** Splits a record into what the form's fields hold, and the rest as JSON. */
export function splitRecord(kind: HomebrewKind, record: HomebrewRecord): [HomebrewRecord, string] {
  const inForm: string[] = ["name", "text", ...KINDS[kind].fields];
  const entries = Object.entries(record);
  const rest = entries.filter(([key]) => !inForm.includes(key));
  const fields = Object.fromEntries(entries.filter(([key]) => inForm.includes(key)));
  return [{ ...fields, name: record.name }, rest.length > 0 ? JSON.stringify(Object.fromEntries(rest), null, 2) : ""];
}

export function joinRecord(fields: HomebrewRecord, json: string): HomebrewRecord {
  let rest: unknown;
  try {
    rest = JSON.parse(json.trim() || "{}");
  } catch (error) {
    throw new Error(`The rules are not valid JSON. ${(error as Error).message}`, { cause: error });
  }
  if (typeof rest !== "object" || Array.isArray(rest)) throw new Error("The rules must be one JSON object, in braces.");
  return { ...rest, ...fields };
}

/** Returns the homebrew with one record added or replaced, or removed if `record` is null. */
export function withRecord(
  homebrew: Homebrew,
  kind: HomebrewKind,
  id: string | undefined,
  record: HomebrewRecord | null,
): Homebrew {
  const held = homebrew[kind] ?? {};
  // A homebrew item with the id of an SRD item would replace any of that SRD item that the character carries.
  const name = `${kind === "items" ? "own " : ""}${record?.name ?? ""}`;
  const all = { ...held, [id ?? freshId(name, Object.keys(held))]: record };
  return { ...homebrew, [kind]: Object.fromEntries(Object.entries(all).filter(([, each]) => each !== null)) };
}

function freshId(name: string, taken: string[]): string {
  const stem =
    name
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("-") ?? "own";
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}-${number}`;
  return id;
}
