import type { Goods } from "./requests";

export const EMPTY_LOOT: Goods = { name: "", qty: 1, est_value: "", currency: "", notes: "" };

/** Formats an amount with thousands separators. It stays text throughout, so no digit is lost. */
export function formatMoney(amount: string, currency: string): string {
  const marked = amount.replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
  return `${marked.replace(/^-/, "−")} ${currency}`.trim();
}

/** Formats a quantity with the value of one piece: `3 × 25 gp`. */
export function formatPrice({ qty = 1, est_value = "", currency = "" }: Goods): string {
  const each = `${est_value} ${currency}`.trim();
  const count = qty.toLocaleString("en");
  if (qty === 1) return each;
  return each ? `${count} × ${each}` : `× ${count}`;
}

/** Returns the value of some of a line's pieces, given the value of all of them, exact to the hundredth. */
export function prorate(amount: string, some: number | undefined, all: number): string {
  if (some === undefined || !Number.isSafeInteger(some) || some < 0) return amount;
  const [whole = "", fraction = ""] = amount.split(".");
  const hundredths = (BigInt(whole + fraction.padEnd(2, "0")) * BigInt(some)) / BigInt(all);
  return `${hundredths / 100n}.${`${hundredths % 100n}`.padStart(2, "0")}`.replace(/\.?0+$/, "");
}
