import type { TurnSignal } from "../api/turnStream";
import type { LaterChange, RollCard, Scene, Turn, TurnRequest } from "../api/types";

/** The action that has the DM plan a story and open it. It is not something that the player says or does. */
export const BEGIN = "begin";

/** A turn that the player has sent and that has not yet completed. */
export interface TurnAttempt {
  /** Its Idempotency-Key, which every retry sends again. */
  key: string;
  request: TurnRequest & { discard?: boolean };
  /** The typed text, or the label of the pressed action. */
  label: string;
  /** The id of the turn that it is an edit of. */
  replaces?: string;
  /** The number of the last turn before it. */
  after: number;
  /** `sent` has had no response yet. `lost` was cut off from the server, which may still have played it. */
  stage: "sent" | "playing" | "lost" | "failed";
  /** What it is waiting for, or what went wrong. */
  message: string;
  /** When the wait that the model's provider asked for ends, in milliseconds since 1970. */
  waitEnds?: number;
  cards: RollCard[];
  text: string;
  /** The scene after the turn, which is known while the turn is still being narrated. */
  scene?: Scene;
  /** The id of the failed turn that the server logged, if it got that far. */
  turnId?: string;
  /** What an edit would lose, if it was refused for that. */
  laterChanges?: LaterChange[];
}

/** Whether an attempt's response is still arriving. */
export function isUnderWay({ stage }: TurnAttempt): boolean {
  return stage === "sent" || stage === "playing";
}

/** Returns the attempt updated with one more signal from its stream. */
export function applySignal(attempt: TurnAttempt, signal: TurnSignal): TurnAttempt {
  const playing: TurnAttempt = { ...attempt, stage: "playing" };
  switch (signal.event) {
    case "status": {
      const { text, wait_seconds } = signal.data;
      return { ...playing, message: text, waitEnds: wait_seconds && Date.now() + wait_seconds * 1000 };
    }
    case "card":
      return { ...playing, cards: [...attempt.cards, signal.data] };
    case "scene":
      return { ...playing, scene: signal.data };
    case "text":
      return { ...playing, message: "The DM is speaking", text: attempt.text + signal.data.text };
    case "reset":
      return { ...playing, text: "" };
  }
}

export function isSameRequest(one: TurnRequest, other: TurnRequest): boolean {
  const asked = ({ input, intent, action, move, share }: TurnRequest) =>
    JSON.stringify({ input, intent, action, move, share });
  return asked(one) === asked(other);
}

export function isOutcomeOf({ request, after, label }: TurnAttempt, turn: Turn): boolean {
  const action = request.move ? `do:${request.move.do}` : request.action;
  // A suggestion that was put together from typed words is stored as its label.
  return turn.number > after && ((action && turn.action === action) || turn.input === (request.input ?? label));
}
