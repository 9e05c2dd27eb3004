import { useEffect, useState } from "react";
import type { Scene } from "../api/types";
import { GameClock } from "./scene/GameClock";
import { singleClick } from "../ui/singleClick";
import { useStopTurn } from "./useStopTurn";

const TICK_MS = 500;
const MIN_SECONDS_SHOWN = 3;

interface Props {
  campaignId: string;
  scene: Scene;
  /** What a turn that is under way waits for. */
  playing: string | undefined;
  /** When the wait that the turn is sitting through ends, in milliseconds since 1970. */
  waitEnds: number | undefined;
  /** Whether this page sent that turn. */
  isOwnTurn: boolean;
  isOffline: boolean;
  /** The heroes whom this browser plays. */
  ownIds: string[];
  mayPlay: boolean;
}

/** One line that always says who or what the table is waiting for, and the time in the story. */
export function TurnStatus({ campaignId, scene, playing, waitEnds, isOwnTurn, isOffline, ownIds, mayPlay }: Props) {
  return (
    <p className="awaited" data-offline={isOffline && !playing}>
      {playing ? (
        <RunningTurn
          campaignId={campaignId}
          message={playing}
          waitEnds={waitEnds}
          canStop={mayPlay && (isOwnTurn || scene.can_stop)}
        />
      ) : (
        <span role="status">{isOffline ? "Reconnecting. Nothing is lost." : whoIsNext(scene, ownIds, mayPlay)}</span>
      )}
      <GameClock time={scene.time} />
    </p>
  );
}

function whoIsNext({ question, fight, creatures }: Scene, ownIds: string[], mayPlay: boolean): string {
  const next = creatures.find(({ id }) => id === (question?.creature ?? fight?.turn));
  if (!next) return mayPlay ? "Your move" : "Waiting for the players";
  const isOwn = ownIds.includes(next.id);
  if (!question) return isOwn ? `Your move, ${next.name}` : `Waiting for ${next.name}`;
  return `Waiting for ${isOwn ? "your" : `${next.name}’s`} ${question.kind === "dice" ? "dice" : "answer"}`;
}

interface RunningTurnProps extends Pick<Props, "campaignId" | "waitEnds"> {
  message: string;
  canStop: boolean;
}

/**
 * A turn with no model is over before the first tick, so its Stop button never flickers past. The seconds are in no
 * live region, so a screen reader hears of a wait only once, from the turn in the story.
 */
function RunningTurn({ campaignId, message, waitEnds, canStop }: RunningTurnProps) {
  const [ticks, setTicks] = useState(0);
  const [now, setNow] = useState(Date.now);
  const stopping = useStopTurn(campaignId);
  useEffect(() => {
    const timer = setInterval(() => {
      setTicks((count) => count + 1);
      setNow(Date.now());
    }, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.floor((ticks * TICK_MS) / 1000);
  const progress = waitEnds
    ? `Asking the model again in ${Math.max(0, Math.floor((waitEnds - now) / 1000))}\u00a0s`
    : `${message}…${seconds >= MIN_SECONDS_SHOWN ? ` ${seconds}\u00a0s` : ""}`;
  const isStopping = stopping.isPending || stopping.data?.was_playing === true;

  return (
    <>
      <span className="waiting">{stopping.error?.message ?? (isStopping ? "Stopping…" : progress)}</span>
      {canStop && ticks > 0 && (
        <button type="button" className="chip" {...singleClick(stopping.mutate, !isStopping)}>
          Stop
        </button>
      )}
    </>
  );
}
