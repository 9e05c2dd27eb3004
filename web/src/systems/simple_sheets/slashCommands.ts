import type { CheckOptions, SimpleSheet } from "../types";

/** Trims text and replaces its semicolons, which separate the parts of a slash command. */
function stripSeparators(words: string): string {
  return words.trim().replaceAll(";", ",");
}

/** Returns what a slash command calls a sheet: its name, unless that is ambiguous. */
export function sheetReference({ actor_id, name }: SimpleSheet, sheets: SimpleSheet[]): string {
  const isShared = sheets.some(
    (other) =>
      other.actor_id !== actor_id && (other.actor_id === name || other.name.toLowerCase() === name.toLowerCase()),
  );
  return isShared || name.includes(":") ? actor_id : name;
}

/** The slash commands that the buttons type, so that the story shows how to type them. */
export const slashCommands = {
  check(what: string, { modifier, target, advantage = "normal" }: CheckOptions, invokes: string[] = []): string {
    const parts = [
      modifier && `${modifier > 0 ? "+" : ""}${modifier}`,
      target !== undefined && `vs ${target}`,
      advantage !== "normal" && `with ${advantage}`,
      invokes.length > 0 && `invoke ${invokes.map(stripSeparators).join("; ")}`,
    ];
    return ["/check", what, ...parts.filter(Boolean)].join(" ");
  },
  scene(name: string, summary: string, aspects: string[]): string {
    const told = [stripSeparators(name).replaceAll(":", ","), stripSeparators(summary)].filter(Boolean).join(": ");
    return `/scene ${[told, ...aspects.map(stripSeparators)].join("; ")}`;
  },
  oracle: (likelihood: string, question: string) => `/oracle ${likelihood.replace("_", " ")}: ${question.trim()}`,
  change: (verb: "spend" | "gain", who: string, amount: number, what: string) => `/${verb} ${who}: ${amount} ${what}`,
  recover: (occasion: string) => `/recover ${occasion}`,
};

/** Returns the lines of some text that are not blank. */
export function linesOf(text: string): string[] {
  return text.split("\n").flatMap((line) => line.trim() || []);
}
