import type { ModelCall, Turn } from "../../api/types";

export function withoutPromptAndReply(call: ModelCall): ModelCall {
  return { ...call, messages: [], reply: "" };
}

/**
 * Reduces a turn's audit to what the server gives a player, with two differences. All events go, since an event does
 * not say whether it is public. The text of memories stays, since the DM neither recalls nor saves secret ones.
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
