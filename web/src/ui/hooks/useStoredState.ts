import { useState } from "react";
import { loadStored, saveStored } from "../storage";

/** Like `useState`, but the value survives a reload. Setting it to null removes it. */
export function useStoredState<T>(name: string) {
  const [value, setValue] = useState(() => loadStored(name) as T | null);
  function keep(next: T | null) {
    setValue(next);
    saveStored(name, next);
  }
  return [value, keep] as const;
}
