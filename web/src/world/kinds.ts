import { CLOCKS, FACTIONS, NOTES, NPCS, PLACES, QUESTS, type Section } from "./sections";

/** A field that the entry form has an input for. */
export interface KnownField {
  key: string;
  label: string;
  shape: "line" | "lines" | "count";
  isRequired?: boolean;
}

/** A section of the world, and the fields that its form has. */
export interface Kind extends Section {
  fields: KnownField[];
}

const name: KnownField = { key: "name", label: "Name", shape: "line", isRequired: true };
const summary: KnownField = { key: "summary", label: "Summary", shape: "lines" };
const status: KnownField = { key: "status", label: "Status", shape: "line" };

/** The section for clocks, which the play page shows too outside 5e. */
export const CLOCK_KIND: Kind = {
  ...CLOCKS,
  fields: [
    name,
    summary,
    { key: "segments", label: "Segments", shape: "count", isRequired: true },
    { key: "filled", label: "Filled", shape: "count", isRequired: true },
  ],
};

/** The sections that the world page shows, in order. */
export const KINDS: Kind[] = [
  ...[NPCS, PLACES, QUESTS, FACTIONS].map((section) => ({ ...section, fields: [name, summary, status] })),
  CLOCK_KIND,
  {
    ...NOTES,
    fields: [
      { key: "name", label: "Title (optional)", shape: "line" },
      { key: "text", label: "Text", shape: "lines", isRequired: true },
    ],
  },
];
