import type { Failure, Turn } from "../../api/types";

/** A lasting trouble that comes back after this many turns without it is news again. */
const QUIET_TURNS = 20;

/** These hold from turn to turn. Any other, such as a failure of the endpoint, is told each time that it happens. */
const LASTING = ["keyword_recall", "campaign_cap_reached", "model_budget_exceeded"];

/** By turn id, the notices to show: all but those that stand over the scene, and lasting ones told a little earlier. */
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
