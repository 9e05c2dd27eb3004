import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";

// Refreshes are batched this long, so that a busy log costs a page about 120 of its token's 600 requests a minute.
const BATCH_MS = 1000;
const RECONNECT_MS = 5000;

/** Refresh a campaign's queries by name whenever its log grows past `sequence`, the last event that they reflect. */
export function useLiveRefresh(names: string | string[], campaignId: string, sequence: number): void {
  const cache = useQueryClient();
  const address = useEffectEvent(() => `/api/v1/rpg/campaigns/${campaignId}/events?after=${sequence}`);
  const refresh = useEffectEvent(() => {
    for (const name of [names].flat()) void cache.invalidateQueries({ queryKey: [name, campaignId] });
  });

  useEffect(() => {
    let stream: EventSource | undefined;
    let gathering: number | undefined;
    let reconnecting: number | undefined;

    function refreshSoon() {
      gathering ??= window.setTimeout(() => {
        gathering = undefined;
        refresh();
      }, BATCH_MS);
    }

    function disconnect() {
      stream?.close();
      clearTimeout(reconnecting);
    }

    function connect() {
      disconnect();
      // A browser allows six connections to a server, so background tabs close theirs.
      if (document.hidden) return;
      stream = new EventSource(address());
      stream.onmessage = refreshSoon;
      // Left to itself, EventSource never tries again after a refusal such as 429.
      stream.onerror = () => {
        disconnect();
        refreshSoon();
        reconnecting = window.setTimeout(connect, RECONNECT_MS);
      };
    }

    connect();
    document.addEventListener("visibilitychange", connect);
    return () => {
      document.removeEventListener("visibilitychange", connect);
      clearTimeout(gathering);
      disconnect();
    };
  }, [campaignId]);
}
