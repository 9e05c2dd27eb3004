import { useMutation } from "@tanstack/react-query";
import { useCallback, useMemo, type ReactNode } from "react";
import { FIFTH_EDITION, type Campaign, type Scene, type Turn } from "../../api/types";
import { useScope } from "../../api/useScope";
import { StorySoFar } from "../../memory/StorySoFar";
import { isOutcomeOf, isUnderWay, type TurnAttempt } from "../turnAttempt";
import { fetchEarlierTurns, hasEarlierTurns } from "../turnHistory";
import type { Outbox } from "../outbox";
import { ClientDmNotice } from "../ClientDmNotice";
import { RedoButton } from "../RedoButton";
import { Markdown } from "../../ui/Markdown";
import { ErrorMessage } from "../../ui/messages";
import { LiveTurn } from "./LiveTurn";
import { freshNotices } from "./notices";
import { PastTurn } from "./PastTurn";
import { useAutoScroll } from "./useAutoScroll";
import "./Story.css";

interface Props {
  campaign: Campaign;
  scene: Scene;
  turns: Turn[];
  attempts: TurnAttempt[];
  /** A turn is running that this page has no stream for. */
  isBusyElsewhere: boolean;
  isCatchingUp: boolean;
  outbox: Outbox;
  /** Who acts in an edited turn, if that is not left to the server. */
  actorId: string | undefined;
  /** What follows the last turn. */
  children: ReactNode;
}

/** Shows the campaign's story: the opening, the turns so far, and any still being played. */
export function Story({
  campaign,
  scene,
  turns,
  attempts,
  isBusyElsewhere,
  isCatchingUp,
  outbox,
  actorId,
  children,
}: Props) {
  const place = useAutoScroll(turns[0]?.id, attempts.findLast(({ stage }) => stage === "sent")?.key);
  const notices = useMemo(() => freshNotices(turns, scene.notices), [turns, scene.notices]);
  const past = turnsBeforeEdit(attempts, turns).filter((turn) => !attempts.some((each) => isAttemptOf(each, turn)));
  const completed = past.filter(({ status }) => status === "completed");
  const speakers = new Set(past.map(({ speaker }) => speaker));
  const others = scene.creatures.filter(({ id }) => !scene.own_hero_ids.includes(id));
  const isFree = !scene.is_busy && !attempts.some(isUnderWay);
  const onEdit = useCallback(
    ({ id, intent, is_private, action }: Turn, input: string) =>
      outbox.send({ input, intent, share: !is_private && !action, character_ids: actorId ? [actorId] : [] }, input, id),
    [outbox, actorId],
  );

  return (
    <section className="story" aria-label="Story" tabIndex={0} {...place}>
      <div className="leaf">
        <h1>{campaign.title}</h1>
        {hasEarlierTurns(campaign.id) ? (
          <LoadEarlierButton campaignId={campaign.id} />
        ) : (
          <Opening campaign={campaign} scene={scene} />
        )}
        <div role="log" aria-label="Turns">
          {past.map((turn) => (
            <PastTurn
              key={turn.id}
              turn={turn}
              notices={notices.get(turn.id)}
              later={completed.length - 1 - completed.indexOf(turn)}
              isSolo={campaign.solo}
              isArchived={campaign.archived}
              namesSpeaker={!campaign.solo || speakers.size > 1}
              isOwn={!others.some(({ name }) => name === turn.speaker)}
              isFree={isFree}
              canRetell={!scene.has_client_dm}
              onEdit={onEdit}
            />
          ))}
        </div>
        <StorySoFar campaignId={campaign.id} lastTurnId={turns.at(-1)?.id} />
        {attempts.map((attempt) => (
          <LiveTurn
            key={attempt.key}
            campaignId={campaign.id}
            attempt={attempt}
            mayYetArrive={isBusyElsewhere || isCatchingUp}
            onRetry={() => outbox.send(attempt.request, attempt.label, attempt.replaces)}
            onDiscard={() => outbox.send({ ...attempt.request, discard: true }, attempt.label, attempt.replaces)}
            onDismiss={() => outbox.dismiss(attempt)}
          />
        ))}
        {scene.can_redo && isFree && (
          <div className="row redo">
            <RedoButton campaignId={campaign.id} />
            <small>Brings back what was last undone or edited.</small>
          </div>
        )}
        {scene.has_client_dm && !campaign.archived && <ClientDmNotice campaignId={campaign.id} turns={turns} />}
        {campaign.archived && (
          <p className="notice">This campaign is archived. Unarchive it from Campaigns to play on.</p>
        )}
        {children}
      </div>
    </section>
  );
}

/** Whether an attempt is shown in place of a turn: while it can be retried, or while its own stream is still open. */
function isAttemptOf(attempt: TurnAttempt, turn: Turn): boolean {
  return attempt.turnId === turn.id || (isUnderWay(attempt) && isOutcomeOf(attempt, turn));
}

/** Drops the turns that an edit in progress will replace, since the edit is shown in their place. */
function turnsBeforeEdit(attempts: TurnAttempt[], turns: Turn[]): Turn[] {
  const edited = turns.findIndex(({ id }) => attempts.some((each) => each.replaces === id && isUnderWay(each)));
  return edited < 0 ? turns : turns.slice(0, edited);
}

function Opening({ campaign, scene }: Pick<Props, "campaign" | "scene">) {
  const isGm = useScope("rpg.sessions.manage");
  const text = scene.opening ?? campaign.description;
  return (
    <div className="opening">
      <Markdown text={text} />
      {scene.opening === null && (campaign.solo || isGm) && (
        <p className="notice">
          No adventure is written for this campaign. With a model in freeform mode, say who you are and what you do, and
          the story starts there.
          {scene.adapter_key !== FIFTH_EDITION &&
            " With none, add a sheet, set a scene, and let the dice and the oracle answer."}
        </p>
      )}
    </div>
  );
}

function LoadEarlierButton({ campaignId }: { campaignId: string }) {
  const earlier = useMutation({ mutationFn: () => fetchEarlierTurns(campaignId) });
  return (
    <div className="earlier stack">
      <button disabled={earlier.isPending} onClick={() => earlier.mutate()}>
        {earlier.isPending ? "Turning back…" : "Show earlier turns"}
      </button>
      {earlier.error && <ErrorMessage message={earlier.error.message} />}
    </div>
  );
}
