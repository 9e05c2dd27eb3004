import { useState } from "react";
import { load, save } from "../storage";

/** State that survives a reload. Setting it to null forgets it. */
export function useKept<T>(name: string) {
  const [value, setValue] = useState(() => load(name) as T | null);
  function keep(next: T | null) {
    setValue(next);
    save(name, next);
  }
  return [value, keep] as const;
}
