import { useMutation } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { routes } from "../app/routes";
import { cache } from "../api/cache";
import { api, keyHeader, unwrap, writeParams } from "../api/client";
import { campaignsQuery } from "../api/queries";
import type { Turn } from "../api/types";
import { recordTurn } from "./turnHistory";

function paramsFor({ campaign_id, id }: Turn) {
  return { path: { campaign_id, turn_id: id }, header: keyHeader() };
}

/** Refetches a campaign's queries after its history has changed, which may affect any of them. */
export function refreshCampaign(campaignId: string): Promise<void> {
  return cache.invalidateQueries({ predicate: ({ queryKey }) => queryKey[1] === campaignId });
}

/** Undoes a turn and the turns after it. Its argument says whether to discard later changes that cannot stay. */
export function useUndo(turn: Turn) {
  return useMutation({
    mutationFn: (discard: boolean) =>
      unwrap(
        api.POST("/api/v1/rpg/campaigns/{campaign_id}/turns/{turn_id}/undo", {
          params: paramsFor(turn),
          body: { discard },
        }),
      ),
    onSettled: () => refreshCampaign(turn.campaign_id),
  });
}

/** Brings back what the last undo or edit removed. Its argument is the same as that of `useUndo`. */
export function useRedo(campaign_id: string, onSuccess?: () => void) {
  return useMutation({
    mutationFn: (discard: boolean) =>
      unwrap(
        api.POST("/api/v1/rpg/campaigns/{campaign_id}/redo", {
          params: writeParams({ campaign_id }),
          body: { discard },
        }),
      ),
    onSuccess,
    onSettled: () => refreshCampaign(campaign_id),
  });
}

/** Has a turn narrated again in other words. Even a failure adds to its audit and to the tokens spent. */
export function useRetell(turn: Turn) {
  return useMutation({
    mutationFn: () =>
      unwrap(api.POST("/api/v1/rpg/campaigns/{campaign_id}/turns/{turn_id}/retell", { params: paramsFor(turn) })),
    onSuccess: recordTurn,
    onSettled: () => refreshCampaign(turn.campaign_id),
  });
}

/** Copy the campaign as it stood after a turn, and go to the copy. */
export function useFork({ campaign_id, id }: Turn) {
  const [, navigate] = useLocation();
  return useMutation({
    mutationFn: (title: string) => {
      const params = { path: { campaign_id }, header: keyHeader() };
      const body = { after_turn: id, title: title.trim() || null };
      return unwrap(api.POST("/api/v1/rpg/campaigns/{campaign_id}/fork", { params, body }));
    },
    onSuccess: (fork) => {
      void cache.invalidateQueries(campaignsQuery);
      navigate(routes.campaign(fork.id));
    },
  });
}
