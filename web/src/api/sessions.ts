import { api, keyHeader, unwrap } from "./client";
import { readCampaign } from "./queries";

/** Start a session unless one is open. It asks first, since starting one would end another program's. */
export async function ensureSession(campaign_id: string): Promise<void> {
  const title = await nextTitle(campaign_id);
  if (!(await readCampaign(campaign_id)).open_session_id) await startSession(campaign_id, title);
}

/** Start a session, which ends the one that is open. */
export function startSession(campaign_id: string, title: string) {
  const params = { path: { campaign_id }, header: keyHeader() };
  return unwrap(api.POST("/api/v1/rpg/campaigns/{campaign_id}/sessions", { params, body: { title } }));
}

/** The title of a campaign's next session, which is its number. */
export async function nextTitle(campaign_id: string): Promise<string> {
  const params = { path: { campaign_id }, query: { include_archived: true, limit: 1 } };
  const { total } = await unwrap(api.GET("/api/v1/rpg/campaigns/{campaign_id}/sessions", { params }));
  return `Session ${total + 1}`;
}
