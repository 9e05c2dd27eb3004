import { useQuery } from "@tanstack/react-query";
import { waitingQuery } from "./queries";

const POLL_MS = 15_000;

/** How many proposals wait, if any do. */
export function WaitingCount({ campaignId }: { campaignId: string }) {
  const total = useQuery({ ...waitingQuery(campaignId), refetchInterval: POLL_MS }).data?.total;
  if (!total) return null;
  return (
    <span className="count" role="img" aria-label={`${total} waiting`}>
      {total}
    </span>
  );
}
