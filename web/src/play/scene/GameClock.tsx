import type { GameTime } from "../../api/types";
import { Icon } from "../../ui/Icon";
import { formatGameTime } from "./gameTime";
import "./GameClock.css";

export function GameClock({ time }: { time: GameTime }) {
  return (
    <span className="game-clock" role="timer" aria-label="Game time">
      <Icon name="clock" /> {formatGameTime(time)}
    </span>
  );
}
