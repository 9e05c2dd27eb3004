import { createContext, use } from "react";
import { formatModifier } from "../../ui/format";
import type { Stat } from "../types";

export interface PressedStat {
  label: string;
  stat: Stat;
  /** The value as the sheet shows it. */
  shown: string;
}

/** The handler for a press on a statistic. With null, the sheet is read-only. */
export const StatPressContext = createContext<((pressed: PressedStat) => void) | null>(null);

export function explainStat({ parts, edges = [] }: Stat): string {
  return [...parts.map(({ amount, reason }) => `${formatModifier(amount)}\u00a0${reason}`), ...edges].join(", ");
}

/** Shows one statistic, as a button wherever it can be rolled or explained. */
export function StatButton({
  label,
  stat,
  shown = stat.roll ? formatModifier(stat.value) : `${stat.value}`,
}: Omit<PressedStat, "shown"> & { shown?: string }) {
  const press = use(StatPressContext);
  const marks = { className: "figure", title: explainStat(stat), "data-overruled": stat.overridden };
  if (!press) return <span {...marks}>{shown}</span>;
  return (
    <button
      {...marks}
      data-rolls={stat.roll !== null}
      aria-label={`${label} ${shown}${stat.overridden ? ", overruled" : ""}`}
      onClick={({ detail }) => {
        if (detail < 2) press({ label, stat, shown });
      }}
    >
      {shown}
    </button>
  );
}
