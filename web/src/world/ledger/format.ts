import type { Goods } from "./requests";

/** What a line holds before anything is typed. */
export const EMPTY_LOOT: Goods = { name: "", qty: 1, est_value: "", currency: "", notes: "" };

/** An amount with its thousands marked. It stays text throughout, so no digit is lost. */
export function formatMoney(amount: string, currency: string): string {
  const marked = amount.replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
  return `${marked.replace(/^-/, "−")} ${currency}`.trim();
}

/** How many there are, and what one is worth: `3 × 25 gp`. */
export function formatPrice({ qty = 1, est_value = "", currency = "" }: Goods): string {
  const each = `${est_value} ${currency}`.trim();
  const count = qty.toLocaleString("en");
  if (qty === 1) return each;
  return each ? `${count} × ${each}` : `× ${count}`;
}

/** What some of a line's pieces come to, given the amount of all of them. It is exact to the hundredth. */
export function prorate(amount: string, some: number | undefined, all: number): string {
  if (some === undefined || !Number.isSafeInteger(some) || some < 0) return amount;
  const [whole = "", fraction = ""] = amount.split(".");
  const hundredths = (BigInt(whole + fraction.padEnd(2, "0")) * BigInt(some)) / BigInt(all);
  return `${hundredths / 100n}.${`${hundredths % 100n}`.padStart(2, "0")}`.replace(/\.?0+$/, "");
}
