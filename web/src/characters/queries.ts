import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import { api, unwrap } from "../api/client";
import type { Blueprint, CatalogEntry, Character, CharacterRef, LevelUpRequest, Picks } from "./types";

const IN_PLAY_POLL_MS = 5000;
const ALL = { limit: 1000 };

/** Builds a character's API path. A campaign's hero has the same paths and shapes, under the campaign. */
export function route<const Rest extends string>({ campaign_id }: CharacterRef, rest: Rest) {
  const home = campaign_id ? `/campaigns/${encodeURIComponent(campaign_id)}` : "";
  return `/api/v1/rpg${home}/characters/{character_id}${rest}` as `/api/v1/rpg/characters/{character_id}${Rest}`;
}

export function paramsOf({ id }: CharacterRef) {
  return { path: { character_id: id } };
}

/** Builds a query key for one version of a character, whose data never changes. */
function keyOf({ campaign_id, id, version }: Character, ...about: unknown[]) {
  return ["character version", campaign_id, id, version, ...about];
}

/** Fetches the races, classes and backgrounds. */
export const optionsQuery = queryOptions({
  queryKey: ["character options"],
  queryFn: () => unwrap(api.GET("/api/v1/rpg/rules/character-options")),
  staleTime: Infinity,
});

export interface CatalogFilter {
  query?: string;
  kind?: CatalogEntry["kind"];
  class_id?: string;
  level?: number;
  limit: number;
}

/** Searches the SRD's features, spells and items. */
export function catalogQuery(query: CatalogFilter) {
  return queryOptions({
    queryKey: ["catalog", query],
    queryFn: () => unwrap(api.GET("/api/v1/rpg/rules/catalog", { params: { query } })),
    staleTime: Infinity,
    placeholderData: keepPreviousData,
  });
}

/** Fetches a campaign's party, or the user's own characters. */
export function rosterQuery(campaign_id: string | null) {
  return queryOptions({
    queryKey: ["roster", campaign_id],
    queryFn: () =>
      unwrap(
        campaign_id
          ? api.GET("/api/v1/rpg/campaigns/{campaign_id}/characters", { params: { path: { campaign_id }, query: ALL } })
          : api.GET("/api/v1/rpg/characters", { params: { query: ALL } }),
      ),
  });
}

export const draftsQuery = queryOptions({
  queryKey: ["roster", null, "drafts"],
  queryFn: () => unwrap(api.GET("/api/v1/rpg/character-drafts", { params: { query: ALL } })),
});

/** Fetches one draft, afresh on each visit to the builder. */
export function draftQuery(draft_id: string) {
  return queryOptions({
    queryKey: ["draft", draft_id],
    queryFn: () => unwrap(api.GET("/api/v1/rpg/character-drafts/{draft_id}", { params: { path: { draft_id } } })),
    gcTime: 0,
    staleTime: Infinity,
  });
}

/** Fetches a blueprint's faults, its sheet so far, and the choices of one of its levels. */
export function blueprintQuery(blueprint: Partial<Blueprint>, level: number) {
  return queryOptions({
    queryKey: ["blueprint", blueprint, level],
    queryFn: () => unwrap(api.POST("/api/v1/rpg/characters/preview", { body: { blueprint, level } })),
    staleTime: Infinity,
    placeholderData: keepPreviousData,
  });
}

/** Fetches one character. A campaign's hero is polled, since other people can change them too. */
export function characterQuery(whose: CharacterRef) {
  return queryOptions({
    queryKey: ["character", whose.campaign_id, whose.id],
    queryFn: () => unwrap(api.GET(route(whose, ""), { params: paramsOf(whose) })),
    refetchInterval: whose.campaign_id ? IN_PLAY_POLL_MS : false,
  });
}

/** Fetches a character's export file, which also has their homebrew. */
export function fileQuery(character: Character) {
  return queryOptions({
    queryKey: keyOf(character, "file"),
    queryFn: () => unwrap(api.GET(route(character, "/export"), { params: paramsOf(character) })),
    placeholderData: keepPreviousData,
  });
}

/** Fetches the spells that a character may prepare. */
export function preparationQuery(character: Character) {
  return queryOptions({
    queryKey: keyOf(character, "preparation"),
    queryFn: () => unwrap(api.GET(route(character, "/preparation"), { params: paramsOf(character) })),
  });
}

export function levelUpQuery(character: Character, body: LevelUpRequest) {
  return queryOptions({
    queryKey: keyOf(character, "level-up", body),
    queryFn: () => unwrap(api.POST(route(character, "/level-up/preview"), { params: paramsOf(character), body })),
    placeholderData: keepPreviousData,
  });
}

/** Fetches one level's choices, given a plan for the levels before it, and the plan's faults. */
export function planQuery(character: Character, plan: Record<string, Picks>, level: number) {
  const request = { params: paramsOf(character), body: { plan, level } };
  return queryOptions({
    queryKey: keyOf(character, "plan", request.body),
    queryFn: () => unwrap(api.POST(route(character, "/plan/preview"), request)),
    placeholderData: keepPreviousData,
  });
}

/** Fetches a character's versions, the newest first. */
export function snapshotsQuery(character: Character) {
  const params = { ...paramsOf(character), query: ALL };
  return queryOptions({
    queryKey: keyOf(character, "snapshots"),
    queryFn: () => unwrap(api.GET(route(character, "/snapshots"), { params })),
    placeholderData: keepPreviousData,
  });
}

export function snapshotQuery(character: Character, version: number) {
  const params = { path: { character_id: character.id, version } };
  return queryOptions({
    queryKey: keyOf(character, "snapshot", version),
    queryFn: () => unwrap(api.GET(route(character, "/snapshots/{version}"), { params })),
  });
}

/** Previews the character before and after a version is restored. */
export function restoreQuery(character: Character, body: { version: number; keep_belongings: boolean }) {
  return queryOptions({
    queryKey: keyOf(character, "restore", body),
    queryFn: () => unwrap(api.POST(route(character, "/restore/preview"), { params: paramsOf(character), body })),
  });
}
