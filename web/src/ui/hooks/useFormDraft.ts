import { useEffect, useState } from "react";
import { load, save } from "../storage";
import { restoredDrafts } from "../unsavedText";

/** What is being typed into a form. It outlasts a reload or a closed tab, and is dropped once the form is left. */
export function useUnsaved<T>(what: string, initial: T) {
  const name = `unsaved:${what}`;
  const [value, setValue] = useState(() => (load(name) ?? initial) as T);
  useEffect(() => {
    if (load(name) !== null) restoredDrafts.set(name, JSON.stringify(load(name)));
    // A reload runs no clean-up, which is how it is told from saving or closing.
    return () => {
      restoredDrafts.delete(name);
      save(name, null);
    };
  }, [name]);
  function keep(next: T) {
    setValue(next);
    save(name, next);
    if (next === undefined) restoredDrafts.delete(name);
  }
  return [value, keep] as const;
}
