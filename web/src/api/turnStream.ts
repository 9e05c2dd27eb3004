import { api, unwrap } from "./client";
import { ConnectionError, ProblemError } from "./errors";
import { readServerSentEvents } from "./serverSentEvents";
import type { Problem, RollCard, Scene, Turn, TurnRequest } from "./types";

export type TurnSignal =
  | { event: "status"; data: { text: string; wait_seconds?: number } }
  | { event: "text"; data: { text: string } }
  | { event: "card"; data: RollCard }
  | { event: "scene"; data: Scene }
  | { event: "reset" };

type ServerEvent = TurnSignal | { event: "turn"; data: Turn } | { event: "error"; data: Problem };

/** Plays a turn, perhaps replacing another, and passes on its signals. The returned turn supersedes all the signals. */
export async function streamTurn(
  campaign_id: string,
  { request, key, replaces }: { request: TurnRequest; key: string; replaces?: string },
  hear: (signal: TurnSignal) => void,
): Promise<Turn> {
  const header = { "idempotency-key": key };
  const streamed = { headers: { Accept: "text/event-stream" }, body: request, parseAs: "stream" } as const;
  const stream = await unwrap(
    replaces
      ? api.POST("/api/v1/rpg/campaigns/{campaign_id}/turns/{turn_id}/edit", {
          params: { path: { campaign_id, turn_id: replaces }, header },
          ...streamed,
        })
      : api.POST("/api/v1/rpg/campaigns/{campaign_id}/turns", {
          params: { path: { campaign_id }, header },
          ...streamed,
        }),
  );
  if (stream) {
    for await (const sent of readServerSentEvents<ServerEvent>(stream)) {
      if (sent.event === "turn") return sent.data;
      if (sent.event === "error") throw new ProblemError(sent.data);
      hear(sent);
    }
  }
  throw new ConnectionError();
}
