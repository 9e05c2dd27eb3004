import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { usePermissions } from "../../characters/usePermissions";
import { systemInPlayQuery } from "../queries";
import { useStoredState } from "../../ui/hooks/useStoredState";
import { asText, valueOf, type Entry } from "../../world/entries";
import { worldQuery } from "../../world/queries";

/** Loads the sheets and world of a campaign outside 5e, again after each turn, and tracks which sheet acts. */
export function useSimpleSheets(campaignId: string, enabled: boolean, lastTurnId: string | undefined) {
  const cache = useQueryClient();
  const systemRead = useQuery({ ...systemInPlayQuery(campaignId), enabled });
  const worldRead = useQuery({ ...worldQuery(campaignId), enabled });
  const { mayPlay } = usePermissions();
  const [chosenId, choose] = useStoredState<string>(`sheet:${campaignId}`);
  useEffect(() => {
    if (enabled && lastTurnId) void cache.invalidateQueries(worldQuery(campaignId));
  }, [cache, campaignId, enabled, lastTurnId]);

  const actors = (worldRead.data?.state.actors ?? {}) as Record<string, Entry>;
  const playable = (systemRead.data?.sheets ?? []).filter(({ actor_id: id }) => {
    const entry = valueOf(actors, id) as Entry | undefined;
    // Everyone at the table may read a turn, so a secret sheet cannot take one.
    return entry?.secret !== true && mayPlay({ id, player: asText(entry?.player) || null });
  });
  const acting = playable.find(({ actor_id }) => actor_id === chosenId) ?? playable[0];
  const character_ids = acting && worldRead.data ? [acting.actor_id] : [];
  return { systemRead, worldRead, playable, acting, character_ids, choose };
}

export interface SheetsProps {
  simpleSheets: ReturnType<typeof useSimpleSheets>;
  canSend: boolean;
  /** Play a turn, as if it had been typed. */
  onSay: (input: string) => void;
}
