import { humanise } from "../../ui/format";
import { Markdown } from "../../ui/Markdown";

/** One of the DM's notes. A list or an object is stored as its JSON, and is laid out here as a list. */
export function NoteText({ text }: { text: string }) {
  const parts = partsOf(text);
  return parts ? (
    <div className="prose">
      <Outline value={parts} />
    </div>
  ) : (
    <Markdown text={text} />
  );
}

function partsOf(text: string): object | null {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" ? value : null;
  } catch {
    return null;
  }
}

function Outline({ value }: { value: unknown }) {
  if (typeof value !== "object" || value === null) return String(value);
  return (
    <ul>
      {Object.entries(value as Record<string, unknown>).map(([key, part]) => (
        <li key={key}>
          {!Array.isArray(value) && <strong>{humanise(key)}: </strong>}
          <Outline value={part} />
        </li>
      ))}
    </ul>
  );
}
