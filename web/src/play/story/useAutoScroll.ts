import { useEffect, useLayoutEffect, useRef, type UIEvent } from "react";

const SLACK_PX = 80;

/**
 * Props for the story's scrolling box. It follows new text, though never past the start of the latest turn, and leaves
 * alone a reader who has scrolled back. Sending a turn resumes following, and earlier turns arrive without a jump.
 */
export function useAutoScroll(firstTurnId: string | undefined, sentKey: string | undefined) {
  const ref = useRef<HTMLElement>(null);
  const isFollowing = useRef(true);
  const before = useRef({ firstTurnId, height: 0 });

  useLayoutEffect(() => {
    if (sentKey) isFollowing.current = true;
  }, [sentKey]);

  useLayoutEffect(() => {
    const box = ref.current;
    if (!box || box.scrollHeight === before.current.height) return;
    if (before.current.firstTurnId && before.current.firstTurnId !== firstTurnId) {
      box.scrollTop += box.scrollHeight - before.current.height;
    } else if (isFollowing.current) {
      follow(box);
    }
    before.current = { firstTurnId, height: box.scrollHeight };
  });

  // Text also moves with no render: as the fonts arrive, a keyboard opens, or a fight takes half of the page.
  useEffect(() => {
    const box = ref.current;
    if (!box) return;
    const watcher = new ResizeObserver(() => isFollowing.current && follow(box));
    for (const each of [box, ...box.children]) watcher.observe(each);
    return () => watcher.disconnect();
  }, []);

  function onScroll({ currentTarget: box }: UIEvent<HTMLElement>) {
    isFollowing.current = box.scrollTop > latestScrollTop(box) - SLACK_PX;
    before.current.height = box.scrollHeight;
  }

  return { ref, onScroll };
}

function follow(box: HTMLElement): void {
  box.scrollTop = Math.max(box.scrollTop, latestScrollTop(box));
}

function latestScrollTop(box: HTMLElement): number {
  const latestTurn = [...box.querySelectorAll("article")].at(-1);
  return Math.min(latestTurn?.offsetTop ?? 0, box.scrollHeight - box.clientHeight);
}
