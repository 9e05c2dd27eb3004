import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ErrorMessage, LoadingMessage } from "./messages";

interface Props<T> {
  query: UseQueryResult<T>;
  waiting: string;
  /** Another control to show beside Retry, if the query fails. */
  otherwise?: ReactNode;
  children: (data: T) => ReactNode;
}

/** Renders a query's data, even if a later refresh fails. Until there is data, shows a loading or error message. */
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
