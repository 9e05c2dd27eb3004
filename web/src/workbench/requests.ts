import { keepPreviousData, queryOptions, useMutation, useQueryClient, type QueryClient } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { routes } from "../app/routes";
import { api, unwrap, writeParams } from "../api/client";
import type { Schemas } from "../api/types";
import type { Goods } from "../world/ledger/requests";

/** Each generator that has a screen, with what it takes and what it gives. */
interface Tools {
  loot_parcel: [Schemas["ParcelBrief"], Schemas["Parcel"]];
  encounter: [Schemas["EncounterBrief"], Schemas["Encounter"]];
  balance_encounter: [Schemas["BalanceBrief"], Schemas["Balance"]];
  npc: [Schemas["NpcBrief"], Schemas["Npc"]];
  shop: [Schemas["ShopBrief"], Schemas["Shop"]];
}

export type Tool = keyof Tools;
export type GeneratorInput<T extends Tool> = Tools[T][0];
export type Output<T extends Tool> = Tools[T][1];
export type Result<T extends Tool = Tool> = {
  [Each in T]: {
    id: string;
    tool: Each;
    input: GeneratorInput<Each>;
    output: Output<Each>;
    notices: string[];
    created_at: string;
    /** Whether the result's inputs have changed since. It is absent from a result that has just been made. */
    stale?: boolean;
  };
}[T];

/** The props of each tab, with the result that the URL names, if any. */
export interface TabProps<T extends Tool> {
  campaignId: string;
  result: Result<T> | undefined;
}

/** The tab that shows each generator's results. */
export const TAB_OF = {
  loot_parcel: "loot",
  encounter: "encounter",
  balance_encounter: "encounter",
  npc: "npc",
  shop: "shop",
} as const;

const BENCH = "/api/v1/rpg/campaigns/{campaign_id}/workbench";
const ONE = `${BENCH}/results/{result_id}` as const;

export function historyQuery(campaign_id: string, limit: number) {
  return queryOptions({
    queryKey: ["results", campaign_id, limit],
    queryFn: () => unwrap(api.GET(`${BENCH}/results`, { params: { path: { campaign_id }, query: { limit } } })),
    placeholderData: keepPreviousData,
  });
}

export function resultQuery(campaign_id: string, result_id: string) {
  return queryOptions({
    queryKey: ["result", campaign_id, result_id],
    queryFn: async () => (await unwrap(api.GET(ONE, { params: { path: { campaign_id, result_id } } }))) as Result,
  });
}

/** Runs a generator, and opens its result. */
export function useGenerate<T extends Tool>(campaignId: string, tool: T) {
  const cache = useQueryClient();
  const [, navigate] = useLocation();
  const generating = useMutation({
    mutationFn: (brief: GeneratorInput<T>) => generate(campaignId, tool, brief),
    onSuccess: (result) => cacheResult(cache, campaignId, result as Result),
  });
  // Passed to `mutate`, this callback is not called once the page has been left.
  const onSuccess = ({ id }: Result<T>) => navigate(routes.workbench(campaignId, TAB_OF[tool], id));
  return { ...generating, run: (brief: GeneratorInput<T>) => generating.mutate(brief, { onSuccess }) };
}

export function useUpdateResult<T extends Tool>(campaignId: string, resultId: string) {
  const cache = useQueryClient();
  return useMutation({
    mutationFn: (output: Output<T>) => updateResult(campaignId, resultId, output),
    onSuccess: (result) => cacheResult(cache, campaignId, result),
  });
}

/** Replaces some of a loot parcel's lines in place, keeps the rest, and returns the notices. */
export function useRerollLoot(campaignId: string, { id, input, output }: Result<"loot_parcel">) {
  const cache = useQueryClient();
  return useMutation({
    async mutationFn(going: Goods[]) {
      const kept = output.items.filter((item) => !going.includes(item));
      const lines = kept.length > 0 ? going.length : null;
      const drawn = await generate(campaignId, "loot_parcel", { ...input, seed: null, keep: kept, lines });
      const fresh = drawn.output.items.slice(kept.length);
      // If the budget is used up there are fewer new lines, and a line with no replacement stays.
      const items = output.items.map((item) => (going.includes(item) ? (fresh.shift() ?? item) : item));
      const revised = await updateResult(campaignId, id, {
        ...drawn.output,
        flavor: output.flavor,
        items: [...items, ...fresh],
      });
      await deleteResult(campaignId, drawn.id);
      cacheResult(cache, campaignId, revised);
      return drawn.notices;
    },
  });
}

export function useDeleteResult(campaignId: string, resultId: string, onForgotten: () => void) {
  const cache = useQueryClient();
  return useMutation({
    mutationFn: () => deleteResult(campaignId, resultId),
    onSuccess: onForgotten,
    onSettled: () => cache.invalidateQueries({ queryKey: ["results", campaignId] }),
  });
}

/** Puts an NPC or a shop into the story. */
export function useAddToStory(campaign_id: string, result_id: string) {
  return useMutation({
    mutationFn: () => unwrap(api.POST(`${ONE}/canon`, { params: writeParams({ campaign_id, result_id }) })),
  });
}

async function generate<T extends Tool>(campaign_id: string, tool: T, brief: GeneratorInput<T>) {
  // The client's types cannot tie a tool to its input, so this cast relies on `Tools` for both.
  const path = `${BENCH}/${tool as "npc"}/generate` as const;
  return (await unwrap(api.POST(path, { params: writeParams({ campaign_id }), body: brief }))) as Result<T>;
}

async function updateResult(campaign_id: string, result_id: string, output: Output<Tool>) {
  return (await unwrap(
    api.PATCH(ONE, { params: writeParams({ campaign_id, result_id }), body: { output } }),
  )) as Result;
}

function deleteResult(campaign_id: string, result_id: string) {
  return unwrap(api.DELETE(ONE, { params: writeParams({ campaign_id, result_id }) }));
}

function cacheResult(cache: QueryClient, campaignId: string, result: Result): void {
  cache.setQueryData(resultQuery(campaignId, result.id).queryKey, result);
  void cache.invalidateQueries({ queryKey: ["results", campaignId] });
}
