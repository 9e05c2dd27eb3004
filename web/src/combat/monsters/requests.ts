import { keepPreviousData, queryOptions, useMutation, useQueryClient } from "@tanstack/react-query";
import { api, keyHeader, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";

export type StatBlock = Schemas["StatBlock-Input"];
export type Attack = Schemas["AttackRule-Input"];
export type Monster = Omit<Schemas["Monster"], "block"> & { block: StatBlock };

/** The server omits any field that has its default value, and the default speeds are not empty. */
export const DEFAULT_SPEEDS = { walk: 30 };

const ALL = "/api/v1/rpg/monsters";
const ONE = "/api/v1/rpg/monsters/{monster_id}";

/** Fetches the monsters whose name or type matches a search, the user's own first. */
export function monstersQuery(query: string, limit: number) {
  return queryOptions({
    queryKey: ["monsters", query, limit],
    queryFn: () => unwrap(api.GET(ALL, { params: { query: { query, limit } } })),
    placeholderData: keepPreviousData,
  });
}

export function monsterQuery(monster_id: string) {
  return queryOptions({
    queryKey: ["monster", monster_id],
    queryFn: () => unwrap(api.GET(ONE, { params: { path: { monster_id } } })) as Promise<Monster>,
  });
}

/** Saves a stat block over the user's own monster, or else as a new monster. */
export function useSaveMonster(own: Monster | undefined) {
  const cache = useQueryClient();
  return useMutation({
    mutationFn: (block: StatBlock) => {
      const header = keyHeader();
      const request = own
        ? api.PUT(ONE, {
            params: { path: { monster_id: own.id }, header },
            body: { block, expected_version: own.version, exactly: true },
          })
        : api.POST(ALL, { params: { header }, body: { block } });
      return unwrap(request) as Promise<Monster>;
    },
    onSuccess: (saved) => cache.setQueryData(monsterQuery(saved.id).queryKey, saved),
  });
}

export function useDeleteMonster(monster_id: string) {
  return useMutation({
    mutationFn: () => unwrap(api.DELETE(ONE, { params: { path: { monster_id }, header: keyHeader() } })),
  });
}
