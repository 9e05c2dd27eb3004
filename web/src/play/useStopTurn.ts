import { useMutation } from "@tanstack/react-query";
import { answerTo, api, keyed } from "../api/client";

/** Have the turn that is being played stop waiting for its model. Its own stream then says how it ended. */
export function useStopping(campaign_id: string) {
  return useMutation({
    mutationFn: () =>
      answerTo(api.POST("/api/v1/rpg/campaigns/{campaign_id}/turns/stop", { params: keyed({ campaign_id }) })),
  });
}
