import type { ModelCall } from "../../api/types";
import { pluralise } from "../../ui/format";
import { AuditEntry, RawValue } from "./AuditEntry";

const PREVIEW_LENGTH = 48;
const ROLES: Partial<Record<string, string>> = { tool: "tool result" };

/** Shows the prompt that a model was sent. There may be many long messages, so each is one line until it is opened. */
export function Prompt({ call: { messages, tools } }: { call: ModelCall }) {
  const length = messages.reduce((sum, { content }) => sum + content.length, 0);
  return (
    <div>
      {tools.length > 0 && (
        <AuditEntry name={`${pluralise(tools.length, "tool")} on offer`} facts={[]}>
          <code>{tools.join(", ")}</code>
        </AuditEntry>
      )}
      {messages.length > 0 && (
        <AuditEntry name={pluralise(messages.length, "message")} facts={[`${length.toLocaleString()} characters`]}>
          <div className="prompt-messages">
            {messages.map(({ role, content }, index) => (
              <AuditEntry
                key={index}
                name={`${index + 1}. ${ROLES[role] ?? role}`}
                facts={[content.slice(0, PREVIEW_LENGTH)]}
              >
                <RawValue caption={role} value={content} />
              </AuditEntry>
            ))}
          </div>
        </AuditEntry>
      )}
    </div>
  );
}
