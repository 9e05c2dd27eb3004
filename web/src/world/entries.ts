/** An NPC, a place or the like. Other programs may give it any fields, of any JSON type. */
export type Entry = Record<string, unknown>;

const LONGEST_ID = 48;
const WORDS_IN_A_NAME = 6;

/** Returns a field's value, ignoring inherited properties such as `constructor`. */
export function valueOf(entry: Entry | null | undefined, field: string): unknown {
  return entry && Object.hasOwn(entry, field) ? entry[field] : undefined;
}

export function asText(value: unknown): string {
  if (value === undefined) return "";
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** Like `asText`, but writes a flat list or object as `a, b` or `ac 11, hp 9`. */
export function formatValue(value: unknown): string {
  if (typeof value !== "object" || value === null) return asText(value);
  const parts = Object.entries(value);
  // An integer too long for a double is held in an object too, and only its JSON shows it.
  const isFlat = /^[[{]/.test(asText(value)) && parts.every(([, part]) => typeof part !== "object");
  if (!isFlat || parts.length === 0) return asText(value);
  return parts.map(([key, part]) => (Array.isArray(value) ? asText(part) : `${key} ${asText(part)}`)).join(", ");
}

/** Whether two values from the server are equal. The server keeps fields in order, so their JSON can be compared. */
export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** What to call an entry: its name, or else its first words, or else its id as words. */
export function nameOf(entry: Entry | null, id: string): string {
  const [first, ...rest] = asText(entry?.text).trim().split(/\s+/);
  const opening =
    [first, ...rest.slice(0, WORDS_IN_A_NAME - 1)].join(" ") + (rest.length >= WORDS_IN_A_NAME ? "…" : "");
  const words = id.replace(/(?<=.)[-_][0-9a-f]{8,}\b/, "").replaceAll(/(?<=[\p{L}\p{N}])[-_](?=[\p{L}\p{N}])/gu, " ");
  return asText(entry?.name).trim() || opening || words;
}

/** Whether every word of a search is somewhere in an entry's values. */
export function matches(entry: Entry, search: string): boolean {
  const values = Object.entries(entry).map(([field, value]) => (field === "secret" ? value && field : value) || "");
  const text = normaliseText(values.map(asText).join(" "));
  return normaliseText(search)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** A readable id made from some words, such as `old-marn` or `old-marn-2`, that is not taken. */
export function makeUniqueId(words: string, fallback: string, taken: ReadonlyMap<string, unknown>): string {
  const slug = (normaliseText(words).match(/[\p{L}\p{N}]+/gu) ?? [fallback]).slice(0, 6).join("-");
  const stem = Array.from(slug).slice(0, LONGEST_ID).join("").normalize();
  let id = stem;
  for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
  return id;
}

function normaliseText(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase();
}
