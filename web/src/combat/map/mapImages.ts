import { queryOptions, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useCampaignId } from "../../app/routes";
import { api, fileBody, unwrap, writeParams } from "../../api/client";

const MAPS = "/api/v1/rpg/campaigns/{campaign_id}/maps";
const MOST_MEGABYTES = 25;

/** Fetches a map's image as a data URL. An `img` cannot fetch it, since an invite token goes in a header. */
export function useMapImage(image_id: string | null): string | undefined {
  const campaign_id = useCampaignId() ?? "";
  const params = { path: { campaign_id, image_id: image_id ?? "" } };
  return useQuery({
    queryKey: ["picture", image_id],
    queryFn: async () => toDataUrl(await unwrap(api.GET(`${MAPS}/{image_id}`, { params, parseAs: "blob" }))),
    enabled: image_id !== null,
    staleTime: Infinity,
    retry: 2,
  }).data;
}

export function useUploadMapImage(campaign_id: string) {
  return useMutation({
    mutationFn(file: File) {
      if (file.size > MOST_MEGABYTES * 2 ** 20) {
        throw new Error(`A map can have at most ${MOST_MEGABYTES} MB. Save it as a JPEG.`);
      }
      return unwrap(api.POST(MAPS, { params: { path: { campaign_id } }, ...fileBody(file) }));
    },
  });
}

/** Fetches the campaign's map images, and the storage that they use. */
export function mapImagesQuery(campaign_id: string) {
  return queryOptions({
    queryKey: ["pictures", campaign_id],
    queryFn: () => unwrap(api.GET(MAPS, { params: { path: { campaign_id }, query: { limit: 1000 } } })),
  });
}

/** Deletes a map image. An image that a fight has used is deleted only with `even_if_used`. */
export function useDeleteMapImage(campaign_id: string) {
  const cache = useQueryClient();
  return useMutation({
    mutationFn: ({ image_id, even_if_used }: { image_id: string; even_if_used: boolean }) =>
      unwrap(
        api.DELETE(`${MAPS}/{image_id}`, {
          params: { ...writeParams({ campaign_id, image_id }), query: { even_if_used } },
        }),
      ),
    onSettled: () => cache.invalidateQueries(mapImagesQuery(campaign_id)),
  });
}

function toDataUrl(picture: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error("The map’s picture could not be read."));
    reader.readAsDataURL(picture);
  });
}
