import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { routes } from "../app/routes";
import { api, fileBody, keyHeader, unwrap } from "../api/client";
import { systemQuery, systemsQuery } from "./queries";
import type { Definition, GameSystem } from "./types";

const ONE = "/api/v1/rpg/game-systems/{system_id}";

function writeParamsOf(system_id: string) {
  return { path: { system_id }, header: keyHeader() };
}

/** The requests that create a game system, or a new revision of one. */
export const systemWrites = {
  create: (body: Definition) => unwrap(api.POST("/api/v1/rpg/game-systems", { params: { header: keyHeader() }, body })),
  change: (id: string, definition: Definition, expected_revision: number) =>
    unwrap(api.PATCH(ONE, { params: writeParamsOf(id), body: { ...definition, expected_revision } })),
  copy: (id: string) => unwrap(api.POST(`${ONE}/copy`, { params: writeParamsOf(id), body: {} })),
  import: (file: File) =>
    unwrap(api.POST("/api/v1/rpg/game-systems/import", { params: { header: keyHeader() }, ...fileBody(file) })),
};

/** Saves a game system with one of the `systemWrites`, and goes to its page or to its editor. */
export function useSaveSystem<Given>(way: (given: Given) => Promise<GameSystem>, next = routes.system) {
  const cache = useQueryClient();
  const [, navigate] = useLocation();
  return useMutation({
    mutationFn: way,
    onSuccess: (saved) => {
      cache.setQueryData(systemQuery(saved.id).queryKey, saved);
      cache.removeQueries(systemsQuery);
      navigate(next(saved.id));
    },
  });
}

/** Deletes one of the user's own game systems, and goes back to the list. */
export function useDeleteSystem(id: string) {
  const cache = useQueryClient();
  const [, navigate] = useLocation();
  return useMutation({
    mutationFn: () => unwrap(api.DELETE(ONE, { params: writeParamsOf(id) })),
    onSuccess: () => {
      cache.removeQueries(systemsQuery);
      cache.removeQueries(systemQuery(id));
      navigate(routes.systems);
    },
  });
}

export function fileUrl(id: string, format: "yaml" | "json"): string {
  return `${ONE.replace("{system_id}", id)}/export?format=${format}`;
}
