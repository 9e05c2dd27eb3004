import { useEffect, useState } from "react";
import { loadStored, saveStored } from "../storage";
import { restoredDrafts } from "../unsavedText";

/** Holds what is typed into a form. It outlasts a reload or a closed tab, and is dropped once the form is left. */
export function useFormDraft<T>(what: string, initial: T) {
  const name = `unsaved:${what}`;
  const [value, setValue] = useState(() => (loadStored(name) ?? initial) as T);
  useEffect(() => {
    if (loadStored(name) !== null) restoredDrafts.set(name, JSON.stringify(loadStored(name)));
    // A reload runs no effect clean-up, so the draft is dropped only on saving or closing the form.
    return () => {
      restoredDrafts.delete(name);
      saveStored(name, null);
    };
  }, [name]);
  function keep(next: T) {
    setValue(next);
    saveStored(name, next);
    if (next === undefined) restoredDrafts.delete(name);
  }
  return [value, keep] as const;
}
