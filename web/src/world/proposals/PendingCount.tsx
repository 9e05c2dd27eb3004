import { useQuery } from "@tanstack/react-query";
import { pendingQuery } from "./queries";

const POLL_MS = 15_000;

export function PendingCount({ campaignId }: { campaignId: string }) {
  const total = useQuery({ ...pendingQuery(campaignId), refetchInterval: POLL_MS }).data?.total;
  if (!total) return null;
  return (
    <span className="count" role="img" aria-label={`${total} waiting`}>
      {total}
    </span>
  );
}
