import { queryOptions, skipToken, useMutation, useQueryClient } from "@tanstack/react-query";
import { api, keyHeader, unwrap } from "../api/client";
import { ConnectionError } from "../api/errors";
import { sceneQuery } from "../api/queries";
import type { Move, Schemas } from "../api/types";
import type { Choices, LiveTable, NewEncounter, Preferences } from "./types";

export type Preview = Omit<Schemas["Preview"], "squares"> & { squares: number[][] };

/** Fetches a creature's possible moves. The key extends the scene's, so refreshing the scene refreshes this too. */
export function choicesQuery(campaign_id: string, actor_id: string) {
  const params = { path: { campaign_id }, query: { actor_id } };
  return queryOptions({
    queryKey: ["scene", campaign_id, "choices", actor_id],
    queryFn: () => unwrap(api.GET("/api/v1/rpg/campaigns/{campaign_id}/choices", { params })) as Promise<Choices>,
    gcTime: 0,
  });
}

/** Fetches whom and where a move would reach, or why it would be refused. With no move, no request is sent. */
export function previewQuery(campaign_id: string, move: Move | undefined) {
  const params = { path: { campaign_id } };
  return queryOptions({
    queryKey: ["scene", campaign_id, "preview", move],
    queryFn: move
      ? () => unwrap(api.POST("/api/v1/rpg/campaigns/{campaign_id}/moves/preview", { params, body: { move } }))
      : skipToken,
    // The last answer stands in while the next is fetched, unless it was about another kind of move.
    placeholderData: (last, query) => ((query?.queryKey[3] as Move | undefined)?.do === move?.do ? last : undefined),
    gcTime: 0,
  });
}

export function targetPreviewsQuery(campaign_id: string, move: Move | undefined) {
  const params = { path: { campaign_id } };
  return queryOptions({
    queryKey: ["scene", campaign_id, "marks", move],
    queryFn: move
      ? () => unwrap(api.POST("/api/v1/rpg/campaigns/{campaign_id}/moves/marks", { params, body: { move } }))
      : skipToken,
    gcTime: 0,
  });
}

/** Fetches the live table with its recent log, as this browser may see it or as the player screen shows it. */
export function tableQuery(campaign_id: string, screen = false) {
  const params = { path: { campaign_id }, query: { screen } };
  return queryOptions({
    queryKey: ["scene", campaign_id, "table", screen],
    queryFn: () => unwrap(api.GET("/api/v1/rpg/campaigns/{campaign_id}/table", { params })) as Promise<LiveTable>,
  });
}

/** Fetches the player screen's view of the table, for a page that streams another view. It refreshes with the scene. */
export function publicTableQuery(campaign_id: string) {
  return queryOptions({ ...tableQuery(campaign_id, true), queryKey: ["scene", campaign_id, "public table", true] });
}

/** Change how a creature's offers are answered, who rolls its dice or who plays it. */
export function useSetPreferences(campaignId: string) {
  return useTableWrite(campaignId, (params, body: Preferences) =>
    unwrap(api.PUT("/api/v1/rpg/campaigns/{campaign_id}/preferences", { params, body })),
  );
}

/** Start a fight, or reinforce the one that is on. */
export function useStartFight(campaignId: string) {
  return useTableWrite(campaignId, (params, body: NewEncounter) =>
    unwrap(api.POST("/api/v1/rpg/campaigns/{campaign_id}/encounters", { params, body })),
  );
}

/** Cancels the move that a question has paused. */
export function useCancelMove(campaignId: string) {
  return useTableWrite(campaignId, (params, body: { cancel: true }) =>
    unwrap(api.POST("/api/v1/rpg/campaigns/{campaign_id}/answers", { params, body })),
  );
}

const RETRY_MS = [500, 2000];

interface Params {
  path: { campaign_id: string };
  header: ReturnType<typeof keyHeader>;
}

/** A mutation that refreshes the table. If its response is lost it is resent under the same key, and so counts once. */
export function useTableWrite<Body, Answer>(
  campaign_id: string,
  write: (params: Params, body: Body) => Promise<Answer>,
) {
  const cache = useQueryClient();
  return useMutation({
    async mutationFn(body: Body) {
      const params = { path: { campaign_id }, header: keyHeader() };
      for (const pause of RETRY_MS) {
        try {
          return await write(params, body);
        } catch (error) {
          if (!(error instanceof ConnectionError)) throw error;
          await new Promise((resume) => setTimeout(resume, pause));
        }
      }
      return write(params, body);
    },
    onSettled: () => cache.invalidateQueries(sceneQuery(campaign_id)),
  });
}
