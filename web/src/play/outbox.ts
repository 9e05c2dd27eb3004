import { cache } from "../api/cache";
import { newIdempotencyKey } from "../api/client";
import { ConnectionError, isRefusal, laterChangesOf, ProblemError } from "../api/errors";
import { sceneQuery } from "../api/queries";
import { streamTurn } from "../api/turnStream";
import type { Intent, Turn } from "../api/types";
import { loadStored, saveStored } from "../ui/storage";
import { applySignal, BEGIN, isOutcomeOf, isSameRequest, isUnderWay, type TurnAttempt } from "./turnAttempt";
import { refreshCampaign } from "./undoRetellFork";
import { historyQuery, lastTurnNumber, recordTurn } from "./turnHistory";

interface OutboxState {
  draft: string;
  intent: Intent;
  attempts: TurnAttempt[];
}

const OPENING_KEY = "opening-turn";
const outboxes = new Map<string, Outbox>();

/** Returns a campaign's one outbox. It outlives the page, so a turn streams on during a visit to the settings. */
export function outboxOf(campaignId: string): Outbox {
  const outbox = outboxes.get(campaignId) ?? new Outbox(campaignId);
  outboxes.set(campaignId, outbox);
  return outbox;
}

/** All that the player has typed or sent and the log does not yet hold. It is saved on every change. */
export class Outbox {
  #unplayed: OutboxState;
  readonly #campaignId: string;
  readonly #listeners = new Set<() => void>();

  constructor(campaignId: string) {
    const {
      draft = "",
      intent = "do",
      attempts = [],
    } = (loadStored(`outbox:${campaignId}`) ?? {}) as Partial<OutboxState>;
    const lost = { stage: "lost", message: "The page was closed before this turn was answered." } as const;
    this.#campaignId = campaignId;
    this.#unplayed = {
      draft,
      intent,
      attempts: attempts.map((each) => (isUnderWay(each) ? { ...each, ...lost } : each)),
    };
  }

  readonly snapshot = (): OutboxState => this.#unplayed;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  setDraft(draft: string): void {
    this.#change({ draft });
  }

  setIntent(intent: Intent): void {
    this.#change({ intent });
  }

  /** Plays a turn. Repeating a request that just failed is a retry with the same key; another request drops it. */
  send(request: TurnAttempt["request"], label: string, replaces?: string, key = newIdempotencyKey()): void {
    const { attempts } = this.#unplayed;
    if (attempts.some(({ stage }) => stage === "sent")) return;
    const underWay = attempts.filter(isUnderWay);
    const retried = attempts.find(
      (each) => !isUnderWay(each) && each.replaces === replaces && isSameRequest(each.request, request),
    );
    const attempt: TurnAttempt = {
      key: retried?.key ?? key,
      request,
      label,
      replaces,
      after: lastTurnNumber(this.#campaignId) + underWay.length,
      stage: "sent",
      message: "Waiting for the DM",
      cards: [],
      text: "",
    };
    const draft = this.#draftWithout(attempt);
    // Say stays selected after speech. After a question or a button, the next input is most often Do.
    const goesOn = request.intent === "say" || draft !== "";
    this.#change({ draft, intent: goesOn ? this.#unplayed.intent : "do", attempts: [...underWay, attempt] });
    void this.#play(attempt);
  }

  /** Have the DM open the story, under the key that every window uses for that. */
  sendOpening(label: string): void {
    this.send({ action: BEGIN }, label, undefined, OPENING_KEY);
  }

  /** Discards an attempt that failed. */
  dismiss({ key }: TurnAttempt): void {
    this.#change({ attempts: this.#unplayed.attempts.filter((each) => each.key !== key) });
  }

  /** Resolves each lost attempt that the server turns out to have played. */
  reconcile(history: Turn[]): void {
    for (const attempt of this.#unplayed.attempts.filter(({ stage }) => stage === "lost")) {
      const turn = history.findLast((each) => isOutcomeOf(attempt, each));
      if (turn?.status === "completed") this.setDraft(this.#draftWithout(attempt));
      if (turn) this.#settle(attempt, turn);
    }
  }

  async #play(attempt: TurnAttempt): Promise<void> {
    const refreshScene = () => cache.invalidateQueries(sceneQuery(this.#campaignId));
    try {
      const turn = await streamTurn(this.#campaignId, attempt, (signal) =>
        this.#revise(attempt, (now) => applySignal(now, signal)),
      );
      // The scene comes first, so that a finished turn is never shown above the actions of the one before.
      await (attempt.replaces ? refreshCampaign(this.#campaignId) : refreshScene());
      // A key that has been used before brings back its turn, even one that has since been undone.
      if (!turn.abandoned) recordTurn(turn);
      this.#settle(attempt, turn);
    } catch (error) {
      const { message } = error instanceof ProblemError ? error : new ConnectionError();
      const isOpenedElsewhere = attempt.key === OPENING_KEY && isRefusal(error, "campaign_busy");
      if (isOpenedElsewhere) this.dismiss(attempt);
      else
        this.#fail(attempt, {
          stage: error instanceof ProblemError ? "failed" : "lost",
          message,
          laterChanges: laterChangesOf(error),
        });
      await refreshScene();
      await cache.invalidateQueries(historyQuery(this.#campaignId));
    }
  }

  #settle(attempt: TurnAttempt, turn: Turn): void {
    if (turn.error) this.#fail(attempt, { stage: "failed", message: turn.error.message, turnId: turn.id });
    else this.dismiss(attempt);
  }

  /** Typed text goes back into the composer, unless the player has begun something else there. */
  #fail(attempt: TurnAttempt, failure: Pick<TurnAttempt, "stage" | "message" | "turnId" | "laterChanges">): void {
    this.#revise(attempt, (now) => ({ ...now, ...failure, cards: [], text: "" }));
    // A failed edit does not go back into the composer, where it would be sent as a new turn.
    const { input, intent = "do" } = attempt.request;
    if (input && !attempt.replaces && !this.#unplayed.draft) this.#change({ draft: input, intent });
  }

  #draftWithout({ request }: TurnAttempt): string {
    return this.#unplayed.draft.trim() === request.input ? "" : this.#unplayed.draft;
  }

  #revise({ key }: TurnAttempt, revised: (attempt: TurnAttempt) => TurnAttempt): void {
    this.#change({ attempts: this.#unplayed.attempts.map((each) => (each.key === key ? revised(each) : each)) });
  }

  #change(changes: Partial<OutboxState>): void {
    this.#unplayed = { ...this.#unplayed, ...changes };
    saveStored(`outbox:${this.#campaignId}`, this.#unplayed);
    for (const listener of this.#listeners) listener();
  }
}
