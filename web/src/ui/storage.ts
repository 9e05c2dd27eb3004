import { inviteToken } from "../api/inviteToken";

const BROWSER_WIDE = ["theme", "no-hotkeys"];

export function loadStored(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(nameInStorage(name)) ?? "null");
  } catch {
    return null;
  }
}

/** Stores a value across reloads. Null or undefined removes it. */
export function saveStored(name: string, value: unknown): void {
  try {
    if (value === null || value === undefined) localStorage.removeItem(nameInStorage(name));
    else localStorage.setItem(nameInStorage(name), JSON.stringify(value));
  } catch {
    // Storage may be full or forbidden. That costs a draft on reload, and must not stop the game.
  }
}

/** Each invitation has drafts of its own, so that one player's unsent turn never appears at another's seat. */
function nameInStorage(name: string): string {
  return inviteToken && !BROWSER_WIDE.includes(name) ? `lanthorn:${inviteToken.slice(-6)}:${name}` : `lanthorn:${name}`;
}
