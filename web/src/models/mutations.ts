import { useMutation, useQueryClient } from "@tanstack/react-query";
import { api, unwrap } from "../api/client";
import { modelQuery } from "../api/queries";
import type { ModelChoice, ModelSettings } from "../api/types";
import { formatBytes } from "../ui/format";

/** Saves a choice of model, which applies from the next turn of any campaign. */
export function useChooseModel() {
  const cache = useQueryClient();
  return useMutation({
    mutationFn: (body: ModelChoice) => unwrap(api.PUT("/api/v1/rpg/settings/model", { body })),
    onSuccess: (model) => cache.setQueryData(modelQuery.queryKey, model),
  });
}

/** What choosing the built-in model costs, as a sentence. */
export function builtInCost({ built_in: { fetched, download_size, disk_size } }: ModelSettings): string {
  if (fetched) return disk_size ? `Already downloaded, ${formatBytes(disk_size)} on disk.` : "Already downloaded.";
  return download_size
    ? `A ${formatBytes(download_size)} download, ${formatBytes(disk_size)} on disk.`
    : "It is downloaded once.";
}
