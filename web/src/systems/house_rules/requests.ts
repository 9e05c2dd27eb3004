import { queryOptions, useMutation, useQueryClient } from "@tanstack/react-query";
import { api, keyHeader, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";

export type HouseRule = Schemas["ListedRule"];
export type Wording = Schemas["Wording"];
export type Effect = NonNullable<Wording["effect"]>;
export type Arc = Schemas["Arc"];

const CAMPAIGN = "/api/v1/rpg/campaigns/{campaign_id}";
const RULES = `${CAMPAIGN}/rule-overrides` as const;
const RULE = `${RULES}/{override_id}` as const;
const STORY = `${CAMPAIGN}/story` as const;

/** Fetches a campaign's house rules, oldest first, and its story arc. They are refreshed whenever the world is. */
export function houseRulesQuery(campaign_id: string) {
  const path = { campaign_id };
  return queryOptions({
    queryKey: ["world", campaign_id, "house"],
    queryFn: async () => {
      const [{ items }, { arc }] = await Promise.all([
        unwrap(api.GET(RULES, { params: { path, query: { limit: 1000 } } })),
        unwrap(api.GET(STORY, { params: { path } })),
      ]);
      return { rules: items, arc };
    },
  });
}

/** Returns the requests that change a campaign's house rules, story arc and game system. */
export function houseRuleWrites(campaign_id: string) {
  const params = <More extends object>(more?: More) => ({
    path: { campaign_id, ...(more as More) },
    header: keyHeader(),
  });
  return {
    add: (body: Wording) => unwrap(api.POST(RULES, { params: params(), body })),
    edit: (override_id: string, body: Schemas["RuleChange"]) =>
      unwrap(api.PATCH(RULE, { params: params({ override_id }), body })),
    remove: (override_id: string) => unwrap(api.DELETE(RULE, { params: params({ override_id }) })),
    copyFrom: (from_campaign_id: string) =>
      unwrap(api.POST(`${RULES}/copy`, { params: params(), body: { from_campaign_id } })),
    startStory: (name: string) => unwrap(api.POST(STORY, { params: params(), body: { name } })),
    endStory: () => unwrap(api.DELETE(STORY, { params: params() })),
    refreshSystem: () => unwrap(api.POST(`${CAMPAIGN}/system/refresh`, { params: params() })),
    saveSheet: (actor_id: string, body: Schemas["SheetForm"]) =>
      unwrap(api.PUT(`${CAMPAIGN}/sheets/{actor_id}`, { params: params({ actor_id }), body })),
  };
}

/** Sends one of the `houseRuleWrites`, and refetches the campaign's world. */
export function useChangeHouseRules<Given, Answer>(campaignId: string, change: (given: Given) => Promise<Answer>) {
  const cache = useQueryClient();
  return useMutation({
    mutationFn: change,
    onSettled: () => cache.invalidateQueries({ queryKey: ["world", campaignId] }),
  });
}
