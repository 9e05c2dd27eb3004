import type { GameTime } from "../../api/types";
import { Icon } from "../../ui/Icon";
import { formatGameTime } from "./gameTime";
import "./GameClock.css";

/** The day and the hour in the story. */
export function GameClock({ time }: { time: GameTime }) {
  return (
    <span className="game-clock" role="timer" aria-label="Game time">
      <Icon name="clock" /> {formatGameTime(time)}
    </span>
  );
}
