import { useRef, useState, type FocusEvent, type KeyboardEvent, type MouseEvent, type PointerEvent } from "react";
import type { Square } from "../types";
import { lineBetween } from "./battlefield";

/** The handlers for pointer and keyboard input on a map's squares. */
export interface Gestures {
  onPick?: (square: Square) => void;
  /** The mouse, a finger or the focus is on a square, or on none. With this, a finger taps once to look and again to pick. */
  onPoint?: (square: Square | undefined) => void;
  /** Whether a finger's first tap picks that square at once, with no second tap. */
  isHarmless?: (square: Square) => boolean;
  /** The mouse was dragged over these squares, in order. */
  onStroke?: (squares: Square[]) => void;
}

const STEPS: Partial<Record<string, Square>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Returns one set of handlers for a whole grid, so that a large map renders only the squares that change. */
export function useGridPointer({ onPick, onPoint, isHarmless, onStroke }: Gestures) {
  const [focused, setFocused] = useState<Square>();
  const [stroke, setStroke] = useState<Square[]>([]);
  const tap = useRef<{ isFirst: boolean; on?: string }>({ isFirst: false });

  function endStroke() {
    if (stroke.length > 1) onStroke?.(stroke);
    if (stroke.length > 0) setStroke([]);
  }

  const handlers = {
    onPointerDown(event: PointerEvent) {
      const square = squareOf(event);
      const isFinger = event.pointerType !== "mouse";
      tap.current = { isFirst: isFinger && tap.current.on !== String(square), on: String(square) };
      if (square && onStroke && !isFinger && event.button === 0) setStroke([square]);
    },
    onPointerOver(event: PointerEvent) {
      const square = squareOf(event);
      if (!square || event.pointerType !== "mouse") return;
      onPoint?.(square);
      setStroke((so) => (so[0] ? [...so, ...lineBetween(so.at(-1) ?? square, square)] : so));
    },
    onPointerUp: endStroke,
    onPointerLeave(event: PointerEvent) {
      if (event.pointerType === "mouse") onPoint?.(undefined);
      endStroke();
    },
    onClick(event: MouseEvent) {
      const square = squareOf(event);
      const isByKey = event.detail === 0;
      const isFinger = (event.nativeEvent as Partial<globalThis.PointerEvent>).pointerType === "touch";
      if (!square) return;
      if (!isByKey && tap.current.isFirst && onPoint && !isHarmless?.(square)) onPoint(square);
      // The second half of a double click would land on whatever the first has brought about.
      else if (event.detail < 2 || isFinger) {
        tap.current = { isFirst: false };
        onPick?.(square);
      }
    },
    onFocus(event: FocusEvent) {
      setFocused(squareOf(event));
      onPoint?.(squareOf(event));
    },
    onBlur({ currentTarget, relatedTarget }: FocusEvent) {
      if (currentTarget.contains(relatedTarget)) return;
      setFocused(undefined);
      onPoint?.(undefined);
    },
    onKeyDown(event: KeyboardEvent) {
      const [by, from] = [STEPS[event.key], squareOf(event)];
      if (by || (event.repeat && event.key === "Enter")) event.preventDefault();
      if (!by || !from) return;
      const next = String([from[0] + by[0], from[1] + by[1]]);
      event.currentTarget.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
    },
  };
  return { focused, stroke, handlers };
}

function squareOf({ target }: { target: EventTarget }): Square | undefined {
  const name = target instanceof HTMLElement ? target.dataset.square : undefined;
  return name?.split(",").map(Number) as Square | undefined;
}
