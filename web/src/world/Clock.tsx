import { singleClick } from "../ui/singleClick";
import type { Entry } from "./entries";
import "./Clock.css";

/** A clock with more segments than this is shown as numbers. */
export const MOST_SEGMENTS = 48;

interface ClockFace {
  filled: number;
  segments: number;
}

/** A clock's numbers, if they are ones that can be drawn. */
export function faceOf({ filled = 0, segments }: Entry): ClockFace | undefined {
  const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;
  if (!isCount(filled) || !isCount(segments)) return undefined;
  return segments > 0 && segments <= MOST_SEGMENTS && filled <= segments ? { filled, segments } : undefined;
}

/** A row of segments. With `onTick`, pressing one fills the clock up to it, and pressing the last filled one clears it. */
export function Clock({ filled, segments, onTick }: ClockFace & { onTick?: (filled: number) => void }) {
  const numbers = Array.from({ length: segments }, (_, index) => index + 1);
  return (
    <div className="clock">
      <div>
        {numbers.map((number) =>
          onTick ? (
            <button
              key={number}
              aria-label={`Segment ${number} of ${segments}`}
              aria-pressed={number <= filled}
              data-filled={number <= filled}
              {...singleClick(() => onTick(number === filled ? number - 1 : number))}
            />
          ) : (
            <span key={number} data-filled={number <= filled} />
          ),
        )}
      </div>
      <small>{`${filled} of ${segments}`}</small>
    </div>
  );
}
