import { queryOptions, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api, unwrap, writeParams } from "../../api/client";
import { sceneQuery } from "../../api/queries";
import type { Schemas } from "../../api/types";
import { rosterQuery } from "../../characters/queries";
import { usePermissions } from "../../characters/usePermissions";
import type { Entry } from "../entries";
import { worldQuery } from "../queries";

export type Goods = Schemas["Goods"];
export type LedgerLine = Schemas["Line"];
export type Totals = Schemas["Totals"];

const AT = "/api/v1/rpg/campaigns/{campaign_id}";
const PAGE = 1000;

/** Fetches every ledger entry, oldest first, and the totals. */
export function ledgerQuery(campaign_id: string) {
  const from = (offset: number) =>
    unwrap(api.GET(`${AT}/ledger`, { params: { path: { campaign_id }, query: { limit: PAGE, offset } } }));
  return queryOptions({
    queryKey: ["ledger", campaign_id],
    async queryFn() {
      const ledger = await from(0);
      for (let offset = PAGE; offset < ledger.total; offset += PAGE) ledger.items.push(...(await from(offset)).items);
      return ledger;
    },
  });
}

/** Returns the URL that downloads the ledger as CSV. */
export function exportUrl(campaignId: string): string {
  return `/api/v1/rpg/campaigns/${campaignId}/ledger/export`;
}

/** Lists those whom the signed-in user may take a share for: the living heroes, or with none the story's actors. */
export function useMembers(campaignId: string): { id: string; name: string }[] {
  const { mayPlay } = usePermissions();
  const withSheets = useQuery(rosterQuery(campaignId)).data?.items;
  const creatures = useQuery(sceneQuery(campaignId)).data?.creatures;
  const onPaper = creatures?.filter((each) => each.is_on_paper).map(({ id, name }) => ({ id, name, player: null }));
  const isAlive = ({ id }: { id: string }) => creatures?.find((each) => each.id === id)?.status !== "dead";
  const heroes = withSheets && onPaper && [...withSheets, ...onPaper].filter(isAlive);
  const world = useQuery({ ...worldQuery(campaignId), enabled: heroes?.length === 0 }).data;
  if (heroes?.length !== 0) return heroes?.filter(mayPlay) ?? [];
  return Object.entries((world?.state.actors ?? {}) as Record<string, Entry>)
    .filter(([, { secret }]) => !secret)
    .map(([id, { name }]) => ({ id, name: typeof name === "string" ? name : id }));
}

export function useAddLoot(campaign_id: string) {
  return useLedgerWrite(campaign_id, (body: Schemas["NewLoot"]) =>
    unwrap(api.POST(`${AT}/loot`, { params: writeParams({ campaign_id }), body })),
  );
}

/** Edits, hides or reveals loot. */
export function useUpdateLoot(campaign_id: string, loot_id: string) {
  return useLedgerWrite(campaign_id, (body: Schemas["LootChange"]) =>
    unwrap(api.PATCH(`${AT}/loot/{loot_id}`, { params: writeParams({ campaign_id, loot_id }), body })),
  );
}

export function useRemoveLoot(campaign_id: string, loot_id: string) {
  return useLedgerWrite(campaign_id, () =>
    unwrap(api.DELETE(`${AT}/loot/{loot_id}`, { params: writeParams({ campaign_id, loot_id }) })),
  );
}

export function useClaimLoot(campaign_id: string, loot_id: string) {
  return useLedgerWrite(campaign_id, (body: Schemas["Claim"]) =>
    unwrap(api.POST(`${AT}/loot/{loot_id}/claim`, { params: writeParams({ campaign_id, loot_id }), body })),
  );
}

/** Sells loot, or banks coins. */
export function useSellLoot(campaign_id: string, loot_id: string) {
  return useLedgerWrite(campaign_id, (body: Schemas["Sale"]) =>
    unwrap(api.POST(`${AT}/loot/{loot_id}/sell`, { params: writeParams({ campaign_id, loot_id }), body })),
  );
}

/** Puts money into the fund, or takes it out. */
export function useDeposit(campaign_id: string) {
  return useLedgerWrite(campaign_id, (body: Schemas["Deposit"]) =>
    unwrap(api.POST(`${AT}/ledger/gold`, { params: writeParams({ campaign_id }), body })),
  );
}

export function useSplitFund(campaign_id: string) {
  return useLedgerWrite(campaign_id, (body: Schemas["Split"]) =>
    unwrap(api.POST(`${AT}/ledger/split`, { params: writeParams({ campaign_id }), body })),
  );
}

export function useAwardXp(campaign_id: string) {
  return useLedgerWrite(campaign_id, (body: Schemas["Award"]) =>
    unwrap(api.POST(`${AT}/ledger/xp`, { params: writeParams({ campaign_id }), body })),
  );
}

function useLedgerWrite<Answer, Body = void>(campaignId: string, write: (body: Body) => Promise<Answer>) {
  const cache = useQueryClient();
  return useMutation({ mutationFn: write, onSettled: () => cache.invalidateQueries(ledgerQuery(campaignId)) });
}
