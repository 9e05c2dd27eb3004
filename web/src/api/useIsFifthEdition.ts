import { useQuery } from "@tanstack/react-query";
import { campaignQuery, sceneQuery } from "./queries";
import { FIFTH_EDITION } from "./types";

/** Whether a campaign plays 5e. A session can choose its own game system, so the scene decides once it is loaded. */
export function useIsFifthEdition(campaignId = ""): boolean {
  const campaign = useQuery({ ...campaignQuery(campaignId), enabled: campaignId !== "", staleTime: Infinity }).data;
  const scene = useQuery({ ...sceneQuery(campaignId), enabled: false }).data;
  return (scene?.adapter_key ?? campaign?.default_adapter_key) === FIFTH_EDITION;
}
