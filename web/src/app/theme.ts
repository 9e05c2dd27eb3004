import { loadStored, saveStored } from "../ui/storage";

export const THEMES = { auto: "Auto", light: "Light", dark: "Dark" };
export type Theme = keyof typeof THEMES;

/** The theme that this browser chose. `auto` follows the system. */
export function savedTheme(): Theme {
  const saved = loadStored("theme");
  return saved === "light" || saved === "dark" ? saved : "auto";
}

/** Applies a theme and saves the choice. */
export function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  saveStored("theme", theme);
}
