import { useQuery } from "@tanstack/react-query";
import { identityQuery } from "./queries";
import type { Scope } from "./types";

/** Whether the signed-in user has a scope. This only reads the cache; `App` fetches the identity. */
export function useScope(scope: Scope): boolean {
  return useQuery({ ...identityQuery, enabled: false }).data?.scopes.includes(scope) ?? false;
}
