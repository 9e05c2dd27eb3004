import type { LogLine } from "../types";
import { Rolls } from "../../play/story/Rolls";

/** Shows the table's recent log, the latest on top. */
export function TableLog({ log, empty }: { log: LogLine[]; empty: string }) {
  return (
    <div role="log" aria-label="What has happened" className="happenings">
      {log.length === 0 && <p className="soft">{empty}</p>}
      {log.toReversed().map(({ sequence, lines, rolls, is_secret }) => (
        <article key={sequence} data-secret={is_secret}>
          {is_secret && <span className="tag">Only you see this</span>}
          {lines.length > 0 && <p>{lines.join(" ")}</p>}
          <Rolls cards={rolls} />
        </article>
      ))}
    </div>
  );
}
