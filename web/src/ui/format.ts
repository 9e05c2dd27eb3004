/** Formats bytes in decimal units: `3.4 GB`, `145 MB`, `12 kB`. */
export function formatBytes(bytes: number): string {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)}\u00a0kB`;
  return bytes >= 1e9 ? `${(bytes / 1e9).toFixed(1)}\u00a0GB` : `${Math.round(bytes / 1e6)}\u00a0MB`;
}

/** Milliseconds as `42 ms` or `12.3 s`. */
export function formatDuration(ms: number): string {
  return ms >= 1000 ? `${(ms / 1000).toFixed(1)} s` : `${Math.round(ms)} ms`;
}

/** US dollars as `$1.25`, or as `$0.0042` where cents would hide the amount. */
export function formatDollars(dollars: number): string {
  if (dollars > 0 && dollars < 0.0001) return "under $0.0001";
  const maximumFractionDigits = dollars < 0.1 ? 4 : 2;
  return `$${dollars.toLocaleString("en-US", { minimumFractionDigits: 2, maximumFractionDigits })}`;
}

/** What some model calls cost. Calls with no known price are never counted as free. */
export function formatCost(spent: { cost_usd: number | null; priced_calls: number; model_calls: number }): string {
  if (spent.cost_usd === null) return "not known";
  const share =
    spent.priced_calls < spent.model_calls
      ? ` for the ${pluralise(spent.priced_calls, "call")} with a known price`
      : "";
  return `${formatDollars(spent.cost_usd)}${share}`;
}

/** A modifier with its sign, and a true minus. */
export function formatModifier(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** A timestamp in the reader's own calendar and clock. */
export function formatTimestamp(timestamp: string): string {
  return new Date(timestamp).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** An id as words: `weak_hit` is `Weak hit`. */
export function humanise(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll(/[-_]/g, " ");
}

/** `1 rule`, or `3 rules`. */
export function pluralise(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Formats a probability as a percentage. Only the impossible is 0%, and only the certain is 100%. */
export function formatPercent(probability: number): string {
  if (probability > 0 && probability < 0.001) return "<0.1%";
  if (probability > 0.999 && probability < 1) return ">99.9%";
  return `${(100 * probability).toFixed(1)}%`;
}
