import type { LoggedEvent, MemoryOperation, ModelCall, SourceRef, ToolCall, Usage } from "../../api/types";
import { useScope } from "../../api/useScope";
import { SourceChip } from "../story/SourceChip";
import { formatDollars, formatDuration, humanise } from "../../ui/format";
import { AuditEntry, RawValue } from "./AuditEntry";
import { Prompt } from "./Prompt";

const CHOOSERS = { player: "The player", model: "The model", tactics: "Built-in tactics" };
const BACKENDS = { log: "in the log", mem0: "by meaning", keywords: "by keyword" };
const MEMORY_VERBS = { add: "Kept", update: "Revised", delete: "Let go of", search: "Found", index: "Indexed" };
const PURPOSES: Partial<Record<string, string>> = {
  turn: "to run the turn",
  retell: "to put it in other words",
  intent: "what the player meant",
  voice: "to speak for someone",
  recap: "for a recap",
  chapter: "to sum up the story so far",
};
const TOOL_LABELS: Partial<Record<string, string>> = {
  take_action: "took an action",
  hero_move: "made a move for the hero",
  npc_moves: "played the others’ turns",
  ability_check: "called for a check",
  check: "called for a check",
  saving_throw: "called for a saving throw",
  lookup_rule: "looked up a rule",
  roll_dice: "rolled dice",
  improvise: "tried something unwritten",
  oracle: "asked the oracle",
  change_world: "changed the world",
  reveal: "uncovered a secret",
  start_fight: "started a fight",
  balance_encounter: "weighed a fight",
  rest: "called a rest",
  grant: "granted a reward",
  trade: "struck a bargain",
  end_fight: "ended the fight",
  damage: "dealt damage",
  heal: "healed someone",
  set_condition: "changed a condition",
  set_npc: "wrote someone into the story",
  pass_time: "let time pass",
  outfit: "changed a hero’s gear",
  belongings: "looked over a hero’s belongings",
  remember: "wrote in the journal",
  recall: "thought back",
  update_notes: "wrote in its notes",
};

/** Describes the tokens of one call or of a whole turn, and whether they were counted or estimated. */
export function formatTokens(spent: ModelCall | Usage): string {
  const { prompt_tokens, cached_tokens, completion_tokens, tokens_estimated } = spent;
  const cached = cached_tokens > 0 ? ` (${cached_tokens.toLocaleString()} cached)` : "";
  const counts = `${prompt_tokens.toLocaleString()} in${cached}, ${completion_tokens.toLocaleString()} out`;
  return tokens_estimated ? `${counts} (estimated)` : counts;
}

/** The audit line for one model call, which expands to its raw messages and reply. */
export function ModelCallEntry({ call }: { call: ModelCall }) {
  const withheld = useScope("rpg.secrets.read")
    ? "The prompt and the reply are behind “Show spoilers”."
    : "Only the game master can read prompts and replies.";
  const cost = call.cost_usd === null ? "not known" : formatDollars(call.cost_usd);
  const asked = `Asked ${call.model}${call.is_retry ? " again" : ""} ${PURPOSES[call.purpose] ?? `for ${call.purpose}`}`;
  return (
    <AuditEntry name={asked} facts={[formatDuration(call.duration_ms)]} error={call.error}>
      <small>{`Prompt ${call.prompt} · tokens ${formatTokens(call)} · cost ${cost}`}</small>
      {call.messages.length === 0 && <p className="soft">{withheld}</p>}
      <Prompt call={call} />
      {call.reply && <RawValue caption="reply" value={call.reply} />}
    </AuditEntry>
  );
}

export function ToolCallEntry({ call }: { call: ToolCall }) {
  const deed = TOOL_LABELS[call.tool] ?? `used ${humanise(call.tool).toLowerCase()}`;
  const { query } = call.arguments;
  return (
    <AuditEntry
      name={`${CHOOSERS[call.chosen_by]} ${deed}`}
      facts={typeof query === "string" ? [`“${query}”`] : []}
      error={call.error}
    >
      <small>{`${call.tool} · ${formatDuration(call.duration_ms)}`}</small>
      {Object.keys(call.arguments).length > 0 && <RawValue caption="arguments" value={call.arguments} />}
      {call.result && <RawValue caption="result" value={call.result} />}
    </AuditEntry>
  );
}

/** One audit line for all memory operations of a kind, which lists their memories. Only the GM is sent the text. */
export function MemoryEntry({ sort, among }: { sort: MemoryOperation["operation"]; among: MemoryOperation[] }) {
  const operations = among.filter(({ operation }) => operation === sort);
  const { size } = new Set(operations.flatMap(({ memory_ids }) => memory_ids));
  const texts = [...new Set(operations.flatMap(({ texts }) => texts))];
  const name = `${MEMORY_VERBS[sort]} ${size === 1 ? "a memory" : `${size || "no"} memories`}`;
  if (operations.length === 0) return null;
  return (
    <>
      <AuditEntry name={name} facts={[]} error={operations.find(({ error }) => error)?.error}>
        {operations.map(({ backend, query, duration_ms, memory_ids }, index) => (
          <small key={index}>
            {[query && `“${query}”`, BACKENDS[backend], formatDuration(duration_ms), ...memory_ids]
              .filter(Boolean)
              .join(" · ")}
          </small>
        ))}
      </AuditEntry>
      {texts.length > 0 && (
        <ul className="recollections">
          {texts.map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      )}
    </>
  );
}

/** The audit line for one log event, which expands to its payload. */
export function EventEntry({ event }: { event: LoggedEvent }) {
  return (
    <AuditEntry name={event.event_type} facts={[`no. ${event.sequence}`, `from ${event.source_type}`]}>
      <RawValue caption="payload" value={event.event_payload} />
    </AuditEntry>
  );
}

/** The audit line for a passage of the rules that the turn retrieved. */
export function SourceEntry({ source, sessionId }: { source: SourceRef; sessionId: string | null }) {
  return (
    <AuditEntry name={`Read “${source.title}”`} facts={[source.source_title, source.cited ? "cited" : "not cited"]}>
      <p>{source.summary}</p>
      <p>
        <SourceChip source={source} sessionId={sessionId} /> <code>{source.snippet_id}</code>
      </p>
    </AuditEntry>
  );
}
