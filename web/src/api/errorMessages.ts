import { humanise } from "../ui/format";
import type { Problem } from "./types";

const CONFLICT_MESSAGE =
  "This has just been changed elsewhere, so nothing was done. Look again, and retry if you still want to.";

/** Messages that replace the server's for error codes whose detail is written for programmers. */
const BY_CODE: Record<string, string> = {
  stale_version: CONFLICT_MESSAGE,
  stale_event_sequence: CONFLICT_MESSAGE,
  idempotency_key_conflict: "Lanthorn took this for something that was sent before. Reload the page, and try again.",
  rate_limited: "Lanthorn is getting too many requests from you. Wait a minute, and try again.",
};

// A refusal names a field by its path, as in `monsters.0.count: ` or `event_payload.name must`.
const FIELD = /(?<=^|; )([a-z_]+(?:\.[\w[\]-]+)*)(: |(?= must ))/g;
const WRAPPERS = /^(events\.\d+\.?)?(event_payload\.?)?(block\.|blueprint\.|output\.|move\.\w+\.)?/;

/** Words a problem response for a person, with each field named as a form would name it. */
export function formatProblem({ code, detail }: Pick<Problem, "code" | "detail">): string {
  if (detail.startsWith("This token lacks the scope")) return "You may not do that here. Ask the game master.";
  return BY_CODE[code] ?? detail.replaceAll(FIELD, (_, path: string, after: string) => nameField(path) + after);
}

function nameField(path: string): string {
  const steps = (path.replace(WRAPPERS, "") || "entry").split(".");
  const named = steps.map((step) => (/^\d+$/.test(step) ? `row ${Number(step) + 1}` : step.replace(/_ids?$/, "")));
  return humanise(named.join(", "));
}
