import { useMutation, useQueryClient } from "@tanstack/react-query";
import { api, fileBody, keyHeader, unwrap } from "../api/client";
import { isRefusal } from "../api/errors";
import { campaignQuery, campaignsQuery, readCampaign } from "../api/queries";
import type { Campaign } from "../api/types";
import { loadStored, saveStored } from "../ui/storage";

/** Rename, archive or unarchive a campaign, or change who runs it, unless it has changed since it was listed. */
export function useUpdateCampaign({ id, version }: Campaign) {
  const cache = useQueryClient();
  return useMutation({
    mutationFn: (change: { title?: string; archived?: boolean; solo?: boolean }) => {
      const params = { path: { campaign_id: id }, header: keyHeader() };
      const body = { ...change, expected_version: version };
      return unwrap(api.PATCH("/api/v1/rpg/campaigns/{campaign_id}", { params, body })).catch(explainConflict);
    },
    onSuccess: (changed) => cache.setQueryData(campaignQuery(id).queryKey, changed),
    onSettled: () => cache.invalidateQueries(campaignsQuery),
  });
}

/** Deletes a campaign, unless it has changed since it was listed. */
export function useDeleteCampaign() {
  const cache = useQueryClient();
  return useMutation({
    mutationFn: ({ id, version }: Campaign) => {
      const params = { path: { campaign_id: id }, query: { expected_version: version }, header: keyHeader() };
      return unwrap(api.DELETE("/api/v1/rpg/campaigns/{campaign_id}", { params })).catch(explainConflict);
    },
    // Otherwise the Back button would still show the campaign.
    onSuccess: (_, { id }) => {
      cache.removeQueries({ predicate: ({ queryKey }) => queryKey[1] === id });
      if (loadStored("last-campaign") === id) saveStored("last-campaign", null);
    },
    onSettled: () => cache.invalidateQueries(campaignsQuery),
  });
}

export function useImportCampaign() {
  return useMutation({
    async mutationFn(file: File) {
      const request = { params: { header: keyHeader() }, ...fileBody(file) };
      return readCampaign((await unwrap(api.POST("/api/v1/rpg/campaigns/import", request))).campaign_id);
    },
  });
}

function explainConflict(error: unknown): never {
  if (!isRefusal(error, "stale_version")) throw error;
  throw new Error("Someone else has just changed this campaign. Try again if you still want to.");
}
