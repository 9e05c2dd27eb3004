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
  /** Whether this page sent that turn. */
  isOwnTurn: boolean;
  isOffline: boolean;
  /** The heroes whom this browser plays. */
  ownIds: string[];
  mayPlay: boolean;
}

/** One line that always says who or what the table is waiting for, and the time in the story. */
export function TurnStatus({ campaignId, scene, playing, isOwnTurn, isOffline, ownIds, mayPlay }: Props) {
  return (
    <p className="awaited" data-offline={isOffline && !playing}>
      {playing ? (
        <RunningTurn campaignId={campaignId} message={playing} canStop={mayPlay && (isOwnTurn || scene.can_stop)} />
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

/** A turn with no model is over before the first tick, so its Stop button never flickers past. */
function RunningTurn({ campaignId, message, canStop }: { campaignId: string; message: string; canStop: boolean }) {
  const [ticks, setTicks] = useState(0);
  const stopping = useStopTurn(campaignId);
  useEffect(() => {
    const timer = setInterval(() => setTicks((count) => count + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.floor((ticks * TICK_MS) / 1000);
  const isStopping = stopping.isPending || stopping.data?.was_playing === true;

  return (
    <>
      <span className="waiting">
        {stopping.error?.message ?? (isStopping ? "Stopping…" : `${message}…`)}
        {seconds >= MIN_SECONDS_SHOWN && ` ${seconds}\u00a0s`}
      </span>
      {canStop && ticks > 0 && (
        <button type="button" className="chip" {...singleClick(stopping.mutate, !isStopping)}>
          Stop
        </button>
      )}
    </>
  );
}
