import { parseExactly } from "../../api/exactJson";
import type { NewEvent, Proposal } from "../../api/types";

export interface EventDraft {
  event: Proposal["events"][number];
  isKept: boolean;
  /** The value of each edited field: a checkbox's state, text, or JSON for a field of any other type. */
  typed: ReadonlyMap<string, string | boolean>;
}

/** Builds the events to commit. Untouched fields keep their values. It throws if some JSON is invalid. */
export function eventsOf(drafts: EventDraft[]): NewEvent[] {
  const kept = drafts.filter(({ isKept }) => isKept);
  if (kept.length === 0) throw new Error("Keep at least one change, or close this and reject the proposal.");
  return kept.map(({ event: { event_type, event_payload }, typed }) => {
    const edits = [...typed].map(([field, value]): [string, unknown] => {
      const isJson = typeof value === "string" && typeof event_payload[field] !== "string";
      return [field, isJson ? parseField(field, value) : value];
    });
    return {
      event_type: event_type as NewEvent["event_type"],
      event_payload: { ...event_payload, ...Object.fromEntries(edits) },
    };
  });
}

function parseField(field: string, text: string): unknown {
  try {
    return parseExactly(text);
  } catch {
    throw new Error(`${field} must be JSON, such as 3, "some words" or ["a", "list"].`);
  }
}
