import { Link } from "wouter";
import { routes } from "../../app/routes";
import { BEGIN, isUnderWay, type TurnAttempt } from "../turnAttempt";
import { LaterChangeList } from "../LaterChanges";
import { Markdown } from "../../ui/Markdown";
import { ErrorMessage, LoadingMessage } from "../../ui/messages";
import { singleClick } from "../../ui/singleClick";
import { Rolls } from "./Rolls";
import { PlayerInput } from "./PlayerInput";

interface Props {
  campaignId: string;
  attempt: TurnAttempt;
  /** Whether the server may still turn out to have played a lost attempt. */
  mayYetArrive: boolean;
  onRetry: () => void;
  onDiscard: () => void;
  onDismiss: () => void;
}

/** A turn as it streams in, or what stopped it. */
export function LiveTurn({ campaignId, attempt, mayYetArrive, onRetry, onDiscard, onDismiss }: Props) {
  const { request, label, stage, message, cards, text, turnId, laterChanges } = attempt;
  const isAwaited = isUnderWay(attempt) || (stage === "lost" && mayYetArrive);

  return (
    <article className="turn live" aria-label="This turn">
      {request.action !== BEGIN && <PlayerInput text={label} intent={request.intent} />}
      <Rolls cards={cards} />
      {text && <Markdown text={text} />}
      {isAwaited ? (
        <LoadingMessage>{stage === "lost" ? "Catching up with this turn" : message}</LoadingMessage>
      ) : laterChanges ? (
        <div className="notice stack">
          <p role="alert">Nothing has changed yet. This edit would also take back what rests on the old turn:</p>
          <LaterChangeList changes={laterChanges} />
          <div className="row">
            <button className="danger" {...singleClick(onDiscard)}>
              Edit anyway
            </button>
            <button onClick={onDismiss}>Leave it as it is</button>
          </div>
        </div>
      ) : (
        <ErrorMessage message={message}>
          <button className="primary" {...singleClick(onRetry)}>
            Retry
          </button>
          <button onClick={onDismiss}>Dismiss</button>
          {turnId && <Link href={routes.audit(campaignId, turnId)}>Audit</Link>}
        </ErrorMessage>
      )}
    </article>
  );
}
