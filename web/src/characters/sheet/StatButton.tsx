import { createContext, use } from "react";
import { formatModifier } from "../../ui/format";
import type { Stat } from "../types";

/** A number on the sheet, with what it is called. */
export interface PressedStat {
  label: string;
  stat: Stat;
  /** As it is written on the sheet. */
  shown: string;
}

/** What pressing a number does. With nothing, the sheet is only for reading. */
export const StatPressContext = createContext<((pressed: PressedStat) => void) | null>(null);

/** A number's parts, as a sum in words. */
export function explainStat({ parts, edges = [] }: Stat): string {
  return [...parts.map(({ amount, reason }) => `${formatModifier(amount)}\u00a0${reason}`), ...edges].join(", ");
}

/** One number. It is a button wherever it can roll or explain itself. */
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
