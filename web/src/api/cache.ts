import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { isSignedOut } from "./errors";
import { identityQuery } from "./queries";

/** By default, invalidating a query does not restart its first fetch, which may predate the write. This class does. */
class Cache extends QueryClient {
  override invalidateQueries: QueryClient["invalidateQueries"] = async (filters, options) => {
    const queries = this.getQueryCache().findAll(filters);
    const isBeingRead = queries.some(({ state }) => state.fetchStatus === "fetching" && state.data === undefined);
    await super.invalidateQueries(filters, options);
    if (isBeingRead) await super.invalidateQueries(filters, options);
  };
}

/** The cache of all server data. Lanthorn often runs on the same machine, so being offline pauses no request. */
export const cache = new Cache({
  defaultOptions: { queries: { networkMode: "always", retry: false }, mutations: { networkMode: "always" } },
  queryCache: new QueryCache({
    onError: (error, query) => {
      if (query.queryKey[0] !== identityQuery.queryKey[0]) checkSignIn(error);
    },
  }),
  mutationCache: new MutationCache({ onError: checkSignIn }),
});

/** After any 401, refetches the identity, which brings up the sign-in page. */
function checkSignIn(error: Error): void {
  if (isSignedOut(error)) void cache.invalidateQueries(identityQuery);
}
