import { useQuery } from "@tanstack/react-query";
import { pendingQuery } from "./queries";

const POLL_MS = 15_000;

/** Shows how many proposals wait for review, if any do. */
export function PendingCount({ campaignId }: { campaignId: string }) {
  const total = useQuery({ ...pendingQuery(campaignId), refetchInterval: POLL_MS }).data?.total;
  if (!total) return null;
  return (
    <span className="count" role="img" aria-label={`${total} waiting`}>
      {total}
    </span>
  );
}
