import { keepPreviousData, queryOptions, useMutation, useQueryClient } from "@tanstack/react-query";
import { api, unwrap, writeParams } from "../../api/client";
import type { Schemas } from "../../api/types";

export type Article = Schemas["Article"];
export type Lore = Schemas["Lore"];

const ALL = "/api/v1/rpg/campaigns/{campaign_id}/lore";
const ONE = `${ALL}/{lore_id}` as const;

/** Fetches the lore entries that match a search and a type. Either may be empty. */
export function loreQuery(campaign_id: string, query = "", type = "") {
  const params = { path: { campaign_id }, query: { query, entry_type: type || undefined, limit: 1000 } };
  return queryOptions({
    queryKey: ["lore", campaign_id, query, type],
    queryFn: () => unwrap(api.GET(ALL, { params })),
    placeholderData: keepPreviousData,
  });
}

export function useSaveLore(campaign_id: string, lore_id?: string) {
  const cache = useQueryClient();
  return useMutation({
    mutationFn: (body: Article) =>
      lore_id
        ? unwrap(api.PATCH(ONE, { params: writeParams({ campaign_id, lore_id }), body }))
        : unwrap(api.POST(ALL, { params: writeParams({ campaign_id }), body })),
    onSettled: () => cache.invalidateQueries({ queryKey: ["lore", campaign_id] }),
  });
}

export function useDeleteLore(campaign_id: string, lore_id: string, onDeleted: () => void) {
  const cache = useQueryClient();
  return useMutation({
    mutationFn: () => unwrap(api.DELETE(ONE, { params: writeParams({ campaign_id, lore_id }) })),
    onSuccess: onDeleted,
    onSettled: () => cache.invalidateQueries({ queryKey: ["lore", campaign_id] }),
  });
}
