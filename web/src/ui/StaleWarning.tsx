import type { UseQueryResult } from "@tanstack/react-query";
import { ErrorMessage } from "./messages";

/** Warns when what is shown could not be refreshed. */
export function StaleWarning({ query }: { query: UseQueryResult }) {
  if (!query.isRefetchError) return null;
  return (
    <ErrorMessage message={`This may be out of date. ${query.error.message}`}>
      <button onClick={() => void query.refetch()}>Retry</button>
    </ErrorMessage>
  );
}
