import type { UseQueryResult } from "@tanstack/react-query";
import { Trouble } from "./messages";

/** Warns when what is shown could not be refreshed. */
export function Outdated({ query }: { query: UseQueryResult }) {
  if (!query.isRefetchError) return null;
  return (
    <Trouble message={`This may be out of date. ${query.error.message}`}>
      <button onClick={() => void query.refetch()}>Retry</button>
    </Trouble>
  );
}
