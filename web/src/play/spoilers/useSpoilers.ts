import { useQuery } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";
import { campaignQuery } from "../../api/queries";
import { useScope } from "../../api/useScope";

const choices = new Map<string, boolean>();
const listeners = new Set<() => void>();

/**
 * Tracks whether this tab shows a campaign's spoilers. The owner of a solo campaign is sent a GM's secrets but is its
 * player, so for them `hidesSecrets` is true until they choose otherwise. It is also true while it is not yet known
 * whether the campaign is solo.
 */
export function useSpoilers(campaignId: string) {
  const mayRead = useScope("rpg.secrets.read");
  const solo = useQuery({ ...campaignQuery(campaignId), enabled: mayRead, staleTime: Infinity }).data?.solo;
  const areShown = useSyncExternalStore(subscribe, () => choices.get(campaignId) ?? savedChoice(campaignId));
  return {
    areShown,
    isSoloOwner: mayRead && solo === true,
    hidesSecrets: mayRead && solo !== false && !areShown,
    toggle: () => choose(campaignId, !areShown),
  };
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function savedChoice(campaignId: string): boolean {
  try {
    return sessionStorage.getItem(`lanthorn:spoilers:${campaignId}`) === "true";
  } catch {
    return false;
  }
}

function choose(campaignId: string, areShown: boolean): void {
  choices.set(campaignId, areShown);
  for (const listener of listeners) listener();
  try {
    sessionStorage.setItem(`lanthorn:spoilers:${campaignId}`, String(areShown));
  } catch {
    // Where storage is forbidden, the choice lasts until the next reload.
  }
}
