import type { ReactNode } from "react";
import type { Turn, Usage } from "../../api/types";
import { ChangeCards } from "../story/ChangeCards";
import { Rolls } from "../story/Rolls";
import { formatCost, formatDuration, pluralise } from "../../ui/format";
import { Icon, type IconName } from "../../ui/Icon";
import { Markdown } from "../../ui/Markdown";
import { ErrorMessage } from "../../ui/messages";
import { formatTokens, MemoryEntry, ModelCallEntry, SourceEntry, ToolCallEntry } from "./entries";

const CHANGES = ["add", "update", "delete", "index"] as const;

/** Shows a turn's steps in order (recall, model calls, rolls, narration, new memories), and then its cost. */
export function Timeline({ turn }: { turn: Turn }) {
  const { model_calls, tool_calls, memory_operations, sources } = turn.audit;
  const searches = memory_operations.filter(({ operation }) => operation === "search");
  const kept = memory_operations.filter(({ operation, error }) =>
    operation === "index" ? error : operation !== "search",
  );

  return (
    <ol className="timeline">
      <Step icon="search" name="Recalled" otherwise={!searches[0] && !sources[0] && "No memory or rule was sought."}>
        <MemoryEntry sort="search" among={searches} />
        {sources.map((source) => (
          <SourceEntry key={source.snippet_id} source={source} sessionId={turn.session_id} />
        ))}
      </Step>
      <Step icon="spark" name="Asked" otherwise={!model_calls[0] && "No model was asked."}>
        {model_calls.map((call, index) => (
          <ModelCallEntry key={index} call={call} />
        ))}
      </Step>
      <Step
        icon="die"
        name="Rolled"
        otherwise={!tool_calls[0] && !turn.cards[0] && "The engine had nothing to decide."}
      >
        {tool_calls.map((call, index) => (
          <ToolCallEntry key={index} call={call} />
        ))}
        <Rolls cards={turn.cards} />
        <ChangeCards turn={turn} />
      </Step>
      <Step icon="voice" name="Said" otherwise={false}>
        {turn.error ? <ErrorMessage message={turn.error.message} /> : <Markdown text={turn.final_response ?? ""} />}
        {turn.notices.map(({ message }) => (
          <p key={message} className="notice">
            {message}
          </p>
        ))}
      </Step>
      <Step icon="book" name="Remembered" otherwise={!kept[0] && "Nothing new."}>
        {CHANGES.map((sort) => (
          <MemoryEntry key={sort} sort={sort} among={kept} />
        ))}
      </Step>
      <Step icon="coin" name="Cost" otherwise={false}>
        <p>{costOf(turn.usage)}</p>
      </Step>
    </ol>
  );
}

interface StepProps {
  icon: IconName;
  name: string;
  /** The text to show in place of the children when the step is empty. */
  otherwise: string | false;
  children: ReactNode;
}

function Step({ icon, name, otherwise, children }: StepProps) {
  return (
    <li data-empty={otherwise !== false}>
      <Icon name={icon} />
      <section aria-label={name}>
        <h3>{name}</h3>
        {otherwise ? <p className="soft">{otherwise}</p> : children}
      </section>
    </li>
  );
}

function costOf(usage: Usage): string {
  const own = `${formatDuration(usage.own_ms)} in Lanthorn`;
  if (usage.model_calls === 0) return `No tokens, and ${own}.`;
  const retries = usage.retries > 0 ? `, ${usage.retries} of them retried` : "";
  const time = `${formatDuration(usage.model_ms)} waiting for the model, and ${own}`;
  return `${pluralise(usage.model_calls, "model call")}${retries}. Tokens: ${formatTokens(usage)}. Cost: ${formatCost(usage)}. ${time}.`;
}
