import type { GameTime } from "../../api/types";
import { pluralise } from "../../ui/format";

const MINUTES_IN_AN_HOUR = 60;
const MINUTES_IN_A_DAY = 24 * MINUTES_IN_AN_HOUR;

/** A moment of the story as `Day 2, 06:30`. */
export function formatGameTime({ day, hour, minute }: GameTime): string {
  return `Day ${day}, ${[hour, minute].map((part) => String(part).padStart(2, "0")).join(":")}`;
}

/** Formats the time until a deadline in its two largest units: `1 day 4 hours left`. */
export function formatTimeLeft(due: GameTime, now: GameTime): string {
  const left = minutesOf(due) - minutesOf(now);
  if (left <= 0) return "Time is up";
  const days = [Math.floor(left / MINUTES_IN_A_DAY), "day"] as const;
  const hours = [Math.floor((left % MINUTES_IN_A_DAY) / MINUTES_IN_AN_HOUR), "hour"] as const;
  const minutes = [left % MINUTES_IN_AN_HOUR, "minute"] as const;
  const parts = (days[0] > 0 ? [days, hours] : [hours, minutes]).filter(([count]) => count > 0);
  return `${parts.map(([count, unit]) => pluralise(count, unit)).join(" ")} left`;
}

function minutesOf({ day, hour, minute }: GameTime): number {
  return day * MINUTES_IN_A_DAY + hour * MINUTES_IN_AN_HOUR + minute;
}
