import { queryOptions } from "@tanstack/react-query";
import { api, fileBody, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { formatCost, formatDollars } from "../../ui/format";

export type AdventureCheck = Schemas["AdventureCheck"];
export type Agreement = Schemas["Agreement"];
export type SessionZero = Omit<Agreement, "version" | "spent" | "is_cost_cap_enforced">;
export type SoloGame = Schemas["SoloGame"];

export const AGREEMENT = "/api/v1/rpg/campaigns/{campaign_id}/session-zero";

/** Fetches a campaign's session zero and what its model has cost so far. */
export function agreementQuery(campaign_id: string) {
  return queryOptions({
    queryKey: ["agreement", campaign_id],
    queryFn: () => unwrap(api.GET(AGREEMENT, { params: { path: { campaign_id } } })),
  });
}

/** Have the server read an adventure's file, and say what is wrong with it. */
export function checkAdventure(file: File) {
  return unwrap(api.POST("/api/v1/rpg/adventures/check", fileBody(file)));
}

/** Describes a campaign's model calls, tokens and cost, beside any caps. */
export function formatSpending({ spent, max_tokens, max_cost_usd }: Agreement): string {
  const tokenCap = max_tokens ? ` of ${max_tokens.toLocaleString()}` : "";
  const calls = `${spent.model_calls.toLocaleString()} model call${spent.model_calls === 1 ? "" : "s"}`;
  const costCap = max_cost_usd ? `, with a cap of ${formatDollars(max_cost_usd)}` : "";
  const cost = spent.model_calls > 0 ? ` Cost: ${formatCost(spent)}${costCap}.` : "";
  return `${calls}, ${spent.tokens.toLocaleString()}${tokenCap} tokens.${cost}`;
}
