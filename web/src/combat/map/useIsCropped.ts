import { useEffect, useState, type RefObject } from "react";

/** Whether a frame is too small for the map in it, so that some of the ground is out of sight. */
export function useIsCropped(frame: RefObject<HTMLElement | null>): boolean {
  const [isCropped, setCropped] = useState(false);
  useEffect(() => {
    const box = frame.current;
    const map = box?.firstElementChild;
    if (!box || !map) return;
    const watcher = new ResizeObserver(() =>
      setCropped(map.clientWidth > box.offsetWidth || map.clientHeight > box.offsetHeight),
    );
    for (const each of [box, map]) watcher.observe(each);
    return () => watcher.disconnect();
  }, [frame]);
  return isCropped;
}
