import { Link } from "wouter";
import { addresses } from "../../app/routes";
import { BEGIN, isUnderWay, type Attempt } from "../turnAttempt";
import { LaterChangeList } from "../LaterChanges";
import { Markdown } from "../../ui/Markdown";
import { Trouble, Waiting } from "../../ui/messages";
import { pressedOnce } from "../../ui/singleClick";
import { Rolls } from "./Rolls";
import { Said } from "./PlayerInput";

interface Props {
  campaignId: string;
  attempt: Attempt;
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
      {request.action !== BEGIN && <Said text={label} intent={request.intent} />}
      <Rolls cards={cards} />
      {text && <Markdown text={text} />}
      {isAwaited ? (
        <Waiting>{stage === "lost" ? "Catching up with this turn" : message}</Waiting>
      ) : laterChanges ? (
        <div className="notice stack">
          <p role="alert">Nothing has changed yet. This edit would also take back what rests on the old turn:</p>
          <LaterChangeList changes={laterChanges} />
          <div className="row">
            <button className="danger" {...pressedOnce(onDiscard)}>
              Edit anyway
            </button>
            <button onClick={onDismiss}>Leave it as it is</button>
          </div>
        </div>
      ) : (
        <Trouble message={message}>
          <button className="primary" {...pressedOnce(onRetry)}>
            Retry
          </button>
          <button onClick={onDismiss}>Dismiss</button>
          {turnId && <Link href={addresses.audit(campaignId, turnId)}>Audit</Link>}
        </Trouble>
      )}
    </article>
  );
}
