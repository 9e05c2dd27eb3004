import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { routes } from "../app/routes";
import { api, fileBody, keyHeader, unwrap } from "../api/client";
import { isRefusal } from "../api/errors";
import { sceneQuery } from "../api/queries";
import { characterQuery, paramsOf, rosterQuery, route } from "./queries";
import type { Character, CharacterRef, Recruit, Request } from "./types";

function writeParamsOf(whose: CharacterRef) {
  return { ...paramsOf(whose), header: keyHeader() };
}

/** The requests that change a character. Those that replace something, or could happen twice, send the version seen. */
export const changes = {
  edit: (it: Character, body: Request<"CharacterChange">) =>
    unwrap(api.PATCH(route(it, ""), { params: writeParamsOf(it), body: { ...body, expected_version: it.version } })),
  levelUp: (it: Character, body: Request<"LevelUpRequest">) =>
    unwrap(
      api.POST(route(it, "/level-up/apply"), {
        params: writeParamsOf(it),
        body: { ...body, expected_version: it.version },
      }),
    ),
  plan: (it: Character, body: Request<"PlanChange">) =>
    unwrap(api.PUT(route(it, "/plan"), { params: writeParamsOf(it), body: { ...body, expected_version: it.version } })),
  improve: (it: Character, body: Request<"Improvement">) =>
    unwrap(api.POST(route(it, "/improvement"), { params: writeParamsOf(it), body })),
  restore: (it: Character, body: Request<"Restoration">) =>
    unwrap(api.POST(route(it, "/restore"), { params: writeParamsOf(it), body })),
  outfit: (it: Character, body: Request<"OutfitRequest">) =>
    unwrap(api.POST(route(it, "/outfit"), { params: writeParamsOf(it), body, versionSeen: it.version })),
  trade: (it: Character, body: Request<"TradeRequest">) =>
    unwrap(api.POST(route(it, "/trade"), { params: writeParamsOf(it), body, versionSeen: it.version })),
  grant: (it: Character, body: Request<"GrantRequest">) =>
    unwrap(api.POST(route(it, "/grants"), { params: writeParamsOf(it), body, versionSeen: it.version })),
  rest: ({ campaign_id }: Character, body: Request<"RestCall">) => {
    const params = { path: { campaign_id: campaign_id ?? "" }, header: keyHeader() };
    return unwrap(api.POST("/api/v1/rpg/campaigns/{campaign_id}/rests", { params, body }));
  },
};

/** Sends one of the `changes`. The mutation is pending until the character has been refetched. */
export function useChangeCharacter<Body, Answer>(
  character: Character,
  change: (it: Character, body: Body) => Promise<Answer>,
) {
  const cache = useQueryClient();
  const refreshLists = useListRefresh();
  return useMutation({
    mutationFn: (body: Body) => change(character, body).catch(explainConflict),
    onSettled: () => {
      refreshLists(character.campaign_id);
      return cache.invalidateQueries(characterQuery(character));
    },
  });
}

/** Creates a character with `make`, and opens their sheet. */
export function useCreateCharacter<Body = void>(make: (body: Body) => Promise<Character>, { replace = false } = {}) {
  const cache = useQueryClient();
  const refreshLists = useListRefresh();
  const [, navigate] = useLocation();
  return useMutation({
    mutationFn: make,
    onSuccess: (character) => {
      cache.setQueryData(characterQuery(character).queryKey, character);
      refreshLists(character.campaign_id);
      navigate(routes.character(character), { replace });
    },
  });
}

/** Creates a character of the user's own from a finished blueprint. */
export function createCharacter(body: Request<"NewCharacter">) {
  return unwrap(api.POST("/api/v1/rpg/characters", { params: { header: keyHeader() }, body }));
}

/** Fills in every choice that a blueprint leaves open. */
export function quickBuild(body: Request<"QuickBuild">) {
  return unwrap(api.POST("/api/v1/rpg/characters/quick-build", { body }));
}

/** Adds a hero to a campaign's party. */
export function recruit(campaign_id: string, body: Recruit) {
  const params = { path: { campaign_id }, header: keyHeader() };
  return unwrap(api.POST("/api/v1/rpg/campaigns/{campaign_id}/characters", { params, body }));
}

export function copyCharacter(whose: CharacterRef) {
  return unwrap(api.POST(route(whose, "/copy"), { params: writeParamsOf(whose) }));
}

/** Imports an exported character. The file is sent as it is, for the server to validate. */
export function importFile(file: File) {
  const request = {
    params: { header: keyHeader() },
    body: file,
    bodySerializer: () => file,
    fileId: fileBody(file).fileId,
  };
  return unwrap(api.POST("/api/v1/rpg/characters/import", request));
}

/** Deletes a character, or removes a hero from the party, and goes back to the list. */
export function useDeleteCharacter(character: Character) {
  const cache = useQueryClient();
  const refreshLists = useListRefresh();
  const [, navigate] = useLocation();
  const { campaign_id, version } = character;
  return useMutation({
    mutationFn: () => {
      const params = { ...writeParamsOf(character), query: { expected_version: version } };
      return unwrap(api.DELETE(route(character, ""), { params })).catch(explainConflict);
    },
    onSuccess: () => {
      navigate(campaign_id ? routes.heroes(campaign_id) : routes.characters, { replace: true });
      cache.removeQueries(characterQuery(character));
      refreshLists(campaign_id);
    },
    onError: () => cache.invalidateQueries(characterQuery(character)),
  });
}

function useListRefresh() {
  const cache = useQueryClient();
  return (campaignId: string | null) => {
    void cache.invalidateQueries(rosterQuery(campaignId));
    if (campaignId) void cache.invalidateQueries(sceneQuery(campaignId));
  };
}

function explainConflict(error: unknown): never {
  if (!isRefusal(error, "stale_version")) throw error;
  throw new Error("This character has just been changed elsewhere. Try again if you still want to.");
}
