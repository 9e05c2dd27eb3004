import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { addresses } from "../app/routes";
import { answerTo, api, fileBody, freshKey } from "../api/client";
import { systemQuery, systemsQuery } from "./queries";
import type { Definition, GameSystem } from "./types";

const ONE = "/api/v1/rpg/game-systems/{system_id}";

function writing(system_id: string) {
  return { path: { system_id }, header: freshKey() };
}

/** Each way to come by a system, or by a new revision of one. */
export const ways = {
  create: (body: Definition) =>
    answerTo(api.POST("/api/v1/rpg/game-systems", { params: { header: freshKey() }, body })),
  change: (id: string, definition: Definition, expected_revision: number) =>
    answerTo(api.PATCH(ONE, { params: writing(id), body: { ...definition, expected_revision } })),
  copy: (id: string) => answerTo(api.POST(`${ONE}/copy`, { params: writing(id), body: {} })),
  import: (file: File) =>
    answerTo(api.POST("/api/v1/rpg/game-systems/import", { params: { header: freshKey() }, ...fileBody(file) })),
};

/** Save a system in one of those ways, and go to its page or to its editor. */
export function useSaving<Given>(way: (given: Given) => Promise<GameSystem>, next = addresses.system) {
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

/** Delete one's own system, and go back to the others. */
export function useDeleting(id: string) {
  const cache = useQueryClient();
  const [, navigate] = useLocation();
  return useMutation({
    mutationFn: () => answerTo(api.DELETE(ONE, { params: writing(id) })),
    onSuccess: () => {
      cache.removeQueries(systemsQuery);
      cache.removeQueries(systemQuery(id));
      navigate(addresses.systems);
    },
  });
}

/** Where a system's file is downloaded from. */
export function fileAddress(id: string, format: "yaml" | "json"): string {
  return `${ONE.replace("{system_id}", id)}/export?format=${format}`;
}
