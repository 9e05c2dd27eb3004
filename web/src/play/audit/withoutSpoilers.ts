import type { ModelCall, Turn } from "../../api/types";

/** A model's call without its prompt and reply. */
export function withoutPromptAndReply(call: ModelCall): ModelCall {
  return { ...call, messages: [], reply: "" };
}

/**
 * A turn's audit as the server gives it to a player, with two differences. An event does not say whether it is public,
 * so none is kept. The words of memories stay, since the DM neither recalls nor keeps a secret one.
 */
export function withoutSpoilers(turn: Turn): Turn {
  const { model_calls, tool_calls, memory_operations, sources } = turn.audit;
  const audit = {
    model_calls: model_calls.map(withoutPromptAndReply),
    tool_calls: tool_calls.map((call) => ({
      ...call,
      arguments: {},
      result: null,
      error: call.error && { ...call.error, message: "The call was refused." },
    })),
    memory_operations: memory_operations.map((operation) => ({ ...operation, query: null })),
    events: [],
    sources,
  };
  return { ...turn, audit };
}
