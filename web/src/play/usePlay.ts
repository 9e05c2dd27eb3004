import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useSyncExternalStore } from "react";
import { identityQuery, modelQuery, sceneQuery } from "../api/queries";
import type { Campaign, Scene } from "../api/types";
import { useLiveRefresh } from "../api/useLiveRefresh";
import { isUnderWay } from "./turnAttempt";
import { historyQuery } from "./turnHistory";
import { useOpeningTurn } from "./useOpeningTurn";
import { outboxOf } from "./outbox";

/** Returns a campaign's turns and pending attempts, and whether the player may send another turn now. */
export function usePlay({ id: campaignId, archived, last_event_sequence }: Campaign, scene: Scene) {
  const cache = useQueryClient();
  const identity = useQuery(identityQuery).data;
  const model = useQuery({ ...modelQuery, enabled: identity?.can_configure ?? false }).data;
  const history = useQuery(historyQuery(campaignId));
  const outbox = outboxOf(campaignId);
  const unplayed = useSyncExternalStore(outbox.subscribe, outbox.snapshot);
  const { attempts } = unplayed;
  const isOffline = useQuery({ ...sceneQuery(campaignId), enabled: false }).isRefetchError;
  useLiveRefresh(["campaign", "scene", "history", "proposals"], campaignId, last_event_sequence);

  const isStreaming = attempts.some(isUnderWay);
  const isBusyUnheard = scene.is_busy && !isStreaming;

  // A turn from before a reload, or from another window, is fetched when it ends.
  useEffect(() => {
    if (isBusyUnheard) return () => void cache.invalidateQueries(historyQuery(campaignId));
  }, [cache, campaignId, isBusyUnheard]);

  useEffect(() => outbox.reconcile(history.data ?? []), [outbox, history.data, attempts]);

  // In guided mode the next action cuts a slow retelling short. In freeform it would only be refused.
  const canInterrupt = (model ?? history.data?.at(-1))?.mode === "guided";
  const isFree = !isStreaming && !scene.is_busy;
  const mayPlay = !archived && (identity?.scopes.includes("rpg.play") ?? false);
  const isAnswered = history.data !== undefined && attempts.every(({ stage }) => stage !== "sent");
  useOpeningTurn(campaignId, scene, history.data, outbox, mayPlay && isFree && attempts.length === 0);

  return {
    scene: attempts.findLast((attempt) => isUnderWay(attempt) && attempt.scene)?.scene ?? scene,
    history,
    outbox,
    unplayed,
    isBusyUnheard,
    playing:
      attempts.findLast(isUnderWay)?.message ?? (isBusyUnheard && !isOffline ? "A turn is being played" : undefined),
    waitEnds: attempts.findLast(isUnderWay)?.waitEnds,
    isOffline,
    mayPlay,
    canSend: mayPlay && isAnswered && (isFree || canInterrupt),
  };
}
