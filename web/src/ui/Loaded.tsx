import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ErrorMessage, LoadingMessage } from "./messages";

interface Props<T> {
  query: UseQueryResult<T>;
  waiting: string;
  /** Another way out, beside Retry, if the query fails. */
  otherwise?: ReactNode;
  children: (data: T) => ReactNode;
}

/** A query's data once there is any, even if a later refresh fails. Until then, what is awaited or what went wrong. */
export function QueryResult<T>({ query, waiting, otherwise, children }: Props<T>) {
  if (query.data !== undefined) return children(query.data);
  return (
    <div className="unloaded">
      {query.error ? (
        <ErrorMessage message={query.error.message}>
          <button onClick={() => void query.refetch()}>Retry</button>
          {otherwise}
        </ErrorMessage>
      ) : (
        <LoadingMessage>{waiting}</LoadingMessage>
      )}
    </div>
  );
}
