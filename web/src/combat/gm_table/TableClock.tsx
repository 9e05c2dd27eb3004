import { useQuery } from "@tanstack/react-query";
import { sceneQuery } from "../../api/queries";
import { GameClock } from "../../play/scene/GameClock";

// Whatever changes the table refreshes the scene, but time can also pass and leave the table as it was.
const POLL_MS = 10_000;

/** Shows the game's time, which it takes from the scene, since the live table lacks it. */
export function TableClock({ campaignId }: { campaignId: string }) {
  const time = useQuery({ ...sceneQuery(campaignId), refetchInterval: POLL_MS }).data?.time;
  return time && <GameClock time={time} />;
}
