import { useMutation } from "@tanstack/react-query";
import { api, unwrap, writeParams } from "../api/client";

/** Stops the running turn from waiting for its model. The turn's own stream then says how it ended. */
export function useStopTurn(campaign_id: string) {
  return useMutation({
    mutationFn: () =>
      unwrap(api.POST("/api/v1/rpg/campaigns/{campaign_id}/turns/stop", { params: writeParams({ campaign_id }) })),
  });
}
