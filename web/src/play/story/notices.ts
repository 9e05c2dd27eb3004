import type { Failure, Turn } from "../../api/types";

/** A lasting notice is shown again if it comes back after this many turns without it. */
const QUIET_TURNS = 20;

/** These notices last from turn to turn. Any other, such as an endpoint's failure, is shown each time it happens. */
const LASTING = ["keyword_recall", "campaign_cap_reached", "cost_cap_not_enforced", "model_budget_exceeded"];

/** Maps turn ids to the notices to show, without the scene's own notices or lasting ones shown a little earlier. */
export function freshNotices(turns: Turn[], standing: Failure[]): Map<string, Failure[]> {
  const lastSeen = new Map<string, number>();
  const fresh = new Map<string, Failure[]>();
  for (const { id, number, notices } of turns) {
    const isTold = (code: string) =>
      LASTING.includes(code) && number - (lastSeen.get(code) ?? -Infinity) <= QUIET_TURNS;
    const news = notices.filter(({ code }) => !standing.some((each) => each.code === code) && !isTold(code));
    if (news.length > 0) fresh.set(id, news);
    for (const { code } of notices) lastSeen.set(code, number);
  }
  return fresh;
}
