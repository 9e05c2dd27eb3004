import { useCallback, useSyncExternalStore } from "react";

/** Whether the window is at least so many rem wide. */
export function useMinWidth(rem: number): boolean {
  const query = `(width >= ${rem}rem)`;
  const watch = useCallback(
    (onChange: () => void) => {
      const list = matchMedia(query);
      list.addEventListener("change", onChange);
      return () => list.removeEventListener("change", onChange);
    },
    [query],
  );
  return useSyncExternalStore(watch, () => matchMedia(query).matches);
}
