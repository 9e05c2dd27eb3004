import { useEffect, useState } from "react";

const PAUSE_MS = 250;

/** Returns a value once it has stopped changing, so that typing does not send a request for each letter. */
export function useDebounced<T>(value: T, pause = PAUSE_MS): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), pause);
    return () => clearTimeout(timer);
  }, [value, pause]);
  return settled;
}
