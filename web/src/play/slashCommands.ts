/** A slash command, an example of what follows it, and what it does. */
export type SlashCommand = readonly [name: string, example: string, does: string];

const EVERYWHERE: SlashCommand[] = [
  ["roll", "2d6+3", "Roll in the open"],
  ["check", "Stealth vs 12", "Make a check"],
  ["oracle", "Is the gate guarded?", "Leave a question to the dice"],
  ["rule", "grappled", "Quote a rule"],
  ["note", "The key is under the heron", "Keep a note"],
  ["recall", "Hessa", "List what is remembered"],
];
const WITH_SIMPLE_SHEETS: SlashCommand[] = [
  ["scene", "The docks: fog, and a bell", "Set a scene"],
  ["clock", "Alarm +1", "Tick a clock"],
  ["sheet", "Ada", "Show or write a sheet"],
];

/** Returns the slash commands that a draft could be the beginning of. */
export function matchCommands(draft: string, isFifthEdition: boolean): SlashCommand[] {
  const known = isFifthEdition ? EVERYWHERE : [...EVERYWHERE, ...WITH_SIMPLE_SHEETS];
  return /^\/[a-z]*$/i.test(draft) ? known.filter(([name]) => `/${name}`.startsWith(draft.toLowerCase())) : [];
}
