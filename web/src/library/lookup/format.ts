import type { Rule, Skipped } from "./queries";

const REASONS: Record<Skipped["reason"], string> = {
  disabled: "is switched off",
  processing: "is still being read",
  failed: "could not be read",
  missing: "has been deleted",
  empty: "has no books",
  malformed: "is damaged",
  unreadable: "is damaged, and must be added again",
};

export function formatCitation({ citation: { source_title, section, page } }: Rule): string {
  const headings = section.split(" > ").filter((heading) => heading !== source_title);
  return [source_title, headings.join(" › "), page !== null && `page ${page}`].filter(Boolean).join(" · ");
}

export function whySkipped({ display_name, reason }: Skipped): string {
  return `${display_name ?? "A rules pack"} ${REASONS[reason]}.`;
}
