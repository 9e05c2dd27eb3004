import { queryOptions, useMutation, useQueryClient } from "@tanstack/react-query";
import { api, keyHeader, unwrap } from "../api/client";
import type { operations } from "../api/schema.gen";
import type { Schemas } from "../api/types";

export type Recap = Schemas["Recap"];
export type RecapNote = Required<Recap["notes"][number]>;
export type Session = Schemas["Session"];
type RecapChange = Schemas["RecapChange"];
type MemoryChange = Schemas["Revision"];
export type MemoryFilter = NonNullable<operations["list_memories"]["parameters"]["query"]>;

export function memoriesQuery(campaign_id: string, query: MemoryFilter) {
  const params = { path: { campaign_id }, query };
  return queryOptions({
    queryKey: ["memories", campaign_id, query],
    queryFn: () => unwrap(api.GET("/api/v1/rpg/campaigns/{campaign_id}/memories", { params })),
  });
}

/** Changes one memory. That may supersede others, so every query that shows memories is refetched. */
export function useUpdateMemory(campaign_id: string, memory_id: string) {
  const cache = useQueryClient();
  return useMutation({
    mutationFn(body: MemoryChange) {
      const params = { path: { campaign_id, memory_id }, header: keyHeader() };
      return unwrap(api.PATCH("/api/v1/rpg/campaigns/{campaign_id}/memories/{memory_id}", { params, body }));
    },
    onSettled() {
      const names = ["memories", "scene", "recap", "previously"];
      return Promise.all(names.map((name) => cache.invalidateQueries({ queryKey: [name, campaign_id] })));
    },
  });
}

/** Fetches a campaign's sessions, oldest first. */
export function sessionsQuery(campaign_id: string) {
  const params = { path: { campaign_id }, query: { limit: 1000 } };
  return queryOptions({
    queryKey: ["sessions", campaign_id],
    queryFn: () => unwrap(api.GET("/api/v1/rpg/campaigns/{campaign_id}/sessions", { params })),
  });
}

/** Fetches a session's latest recap, in a list that is empty if it has none. */
export function recapQuery({ campaign_id, id: session_id }: Session) {
  const params = { path: { session_id }, query: { limit: 1 } };
  return queryOptions({
    queryKey: ["recap", campaign_id, session_id],
    queryFn: () => unwrap(api.GET("/api/v1/rpg/sessions/{session_id}/recaps", { params })),
  });
}

/** Makes a session's recap, or makes it again. */
export function useCreateRecap(session: Session) {
  const cache = useQueryClient();
  return useMutation({
    mutationFn() {
      const params = { path: { session_id: session.id }, header: keyHeader() };
      return unwrap(api.POST("/api/v1/rpg/sessions/{session_id}/recaps", { params }));
    },
    onSettled: () => cache.invalidateQueries(recapQuery(session)),
  });
}

/** Changes a recap, unless it has changed since it was fetched. */
export function useUpdateRecap(session: Session, { id, version }: Recap) {
  const cache = useQueryClient();
  return useMutation({
    mutationFn(change: RecapChange) {
      const params = { path: { session_id: session.id, recap_id: id }, header: keyHeader() };
      const body = { ...change, expected_version: version };
      return unwrap(api.PATCH("/api/v1/rpg/sessions/{session_id}/recaps/{recap_id}", { params, body }));
    },
    onSettled: () => cache.invalidateQueries(recapQuery(session)),
  });
}

/** Fetches the story so far. It is not cached, so that what has since been undone is never shown. */
export function storySoFarQuery(campaign_id: string) {
  const params = { path: { campaign_id } };
  return queryOptions({
    queryKey: ["previously", campaign_id],
    queryFn: () => unwrap(api.GET("/api/v1/rpg/campaigns/{campaign_id}/previously", { params })),
    gcTime: 0,
  });
}
