import type { ModelCall } from "../../api/types";
import { counted } from "../../ui/format";
import { Entry, Raw } from "./AuditEntry";

const GLIMPSE = 48;
const ROLES: Partial<Record<string, string>> = { tool: "tool result" };

/** What a model was sent. A prompt may have scores of long messages, so each is one line until it is opened. */
export function Prompt({ call: { messages, tools } }: { call: ModelCall }) {
  const length = messages.reduce((sum, { content }) => sum + content.length, 0);
  return (
    <div>
      {tools.length > 0 && (
        <Entry name={`${counted(tools.length, "tool")} on offer`} facts={[]}>
          <code>{tools.join(", ")}</code>
        </Entry>
      )}
      {messages.length > 0 && (
        <Entry name={counted(messages.length, "message")} facts={[`${length.toLocaleString()} characters`]}>
          <div className="prompt-messages">
            {messages.map(({ role, content }, index) => (
              <Entry key={index} name={`${index + 1}. ${ROLES[role] ?? role}`} facts={[content.slice(0, GLIMPSE)]}>
                <Raw caption={role} value={content} />
              </Entry>
            ))}
          </div>
        </Entry>
      )}
    </div>
  );
}
