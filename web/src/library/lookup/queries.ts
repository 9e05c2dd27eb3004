import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import { api, keyHeader, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import type { PackOwner } from "../packRequests";

export type Rule = Schemas["SessionRule"] | Schemas["RuleResult"];
export type Skipped = Schemas["Skipped"];

/** What a search found, in a campaign's rules or in the SRD alone. */
export interface RulesFound {
  results: Rule[];
  message: string | null;
  skipped: Skipped[];
}

const RESULTS = 8;
const WHOLE_ENTRY = 10;

/** Fetches the passages that answer a question. The previous question's results stay until they arrive. */
export function searchQuery(query: string, campaign_id: string | null) {
  return queryOptions({
    queryKey: ["rules", campaign_id, query],
    queryFn: async (): Promise<RulesFound> => {
      const asked = { query, limit: RESULTS };
      if (!campaign_id) {
        return { ...(await unwrap(api.GET("/api/v1/rpg/rules/search", { params: { query: asked } }))), skipped: [] };
      }
      const { results, diagnostics } = await lookUp(campaign_id, asked);
      if (diagnostics.error) throw new Error(diagnostics.error.message);
      return { results, message: diagnostics.message, skipped: diagnostics.skipped };
    },
    enabled: query !== "",
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

/** Searches a campaign's rules: the open session's, or those that the next session will start with. */
export function lookUp(campaign_id: string, body: Schemas["RulesQuestion"]) {
  const params = { path: { campaign_id }, header: keyHeader() };
  return unwrap(api.POST("/api/v1/rpg/campaigns/{campaign_id}/rules/lookup", { params, body }));
}

/** Fetches the passage that a citation names. In a session or a campaign it comes with the text around it. */
export function passageQuery(snippet_id: string, packOwner: PackOwner | null) {
  return queryOptions({
    queryKey: ["passage", packOwner, snippet_id],
    queryFn: async (): Promise<Rule & { before: Rule[]; after: Rule[] }> => {
      if (!packOwner) {
        const params = { path: { snippet_id } };
        const rule = await unwrap(api.GET("/api/v1/rpg/rules/passages/{snippet_id}", { params }));
        return { ...rule, before: [], after: [] };
      }
      const around = snippet_id.startsWith("srd:") ? WHOLE_ENTRY : 1;
      if ("campaign_id" in packOwner) {
        const params = { path: { ...packOwner, snippet_id }, query: { around } };
        return unwrap(api.GET("/api/v1/rpg/campaigns/{campaign_id}/rules/passages/{snippet_id}", { params }));
      }
      const params = { path: { ...packOwner, snippet_id }, query: { around } };
      return unwrap(api.GET("/api/v1/rpg/sessions/{session_id}/rules/passages/{snippet_id}", { params }));
    },
    gcTime: 0,
  });
}
