import { useQuery, useQueryClient, type QueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, unwrap } from "../../api/client";
import { readServerSentEvents } from "../../api/serverSentEvents";
import type { Problem } from "../../api/types";
import { tableQuery } from "../requests";
import type { LiveTable } from "../types";

const RECONNECT_MS = 2000;

type TableEvent = { event: "view"; data: LiveTable } | { event: "error"; data: Problem };

/** Streams the live table from the server. `isReconnecting` is true while the connection is lost. */
export function useLiveTable(campaignId: string, screen = false) {
  const cache = useQueryClient();
  const read = useQuery(tableQuery(campaignId, screen));
  const [isReconnecting, setAdrift] = useState(false);

  useEffect(() => {
    let following: AbortController | undefined;

    async function follow({ signal }: AbortController) {
      for (;;) {
        await readTableStream(cache, campaignId, screen, signal, () => setAdrift(false)).catch(() => undefined);
        if (signal.aborted) return;
        setAdrift(true);
        // An ordinary fetch finds out whether the invite has been revoked.
        void cache.invalidateQueries(tableQuery(campaignId, screen));
        await new Promise((resume) => setTimeout(resume, RECONNECT_MS));
      }
    }

    function connect() {
      following?.abort();
      // A browser allows six connections to a server, so background tabs close theirs.
      if (!document.hidden) void follow((following = new AbortController()));
    }

    connect();
    document.addEventListener("visibilitychange", connect);
    return () => {
      document.removeEventListener("visibilitychange", connect);
      following?.abort();
    };
  }, [cache, campaignId, screen]);

  return { read, isReconnecting };
}

async function readTableStream(
  cache: QueryClient,
  campaign_id: string,
  screen: boolean,
  signal: AbortSignal,
  onHeard: () => void,
) {
  const { queryKey } = tableQuery(campaign_id, screen);
  const request = {
    params: { path: { campaign_id }, query: { screen } },
    headers: { Accept: "text/event-stream" },
    parseAs: "stream",
    signal,
  } as const;
  const stream = await unwrap(api.GET("/api/v1/rpg/campaigns/{campaign_id}/table", request));
  if (!stream) return;
  for await (const heard of readServerSentEvents<TableEvent>(stream)) {
    if (heard.event === "error") return;
    onHeard();
    // Cancel any fetch in flight: it may be older than this view, and if it is newer the stream will bring the same.
    await cache.cancelQueries({ queryKey });
    const before = cache.getQueryData(queryKey);
    cache.setQueryData(queryKey, heard.data);
    if (cache.getQueryData(queryKey) === before) continue;
    void cache.invalidateQueries({ queryKey: ["scene", campaign_id], predicate: (it) => it.queryKey[2] !== "table" });
  }
}
