import { Link } from "wouter";
import { addresses } from "../addresses";
import { BEGIN, isUnderWay, type Attempt } from "../play/attempt";
import { Markdown } from "../ui/Markdown";
import { Trouble, Waiting } from "../ui/messages";
import { pressedOnce } from "../ui/pressedOnce";
import { Rolls } from "./Rolls";
import { Said } from "./Said";

interface Props {
  campaignId: string;
  attempt: Attempt;
  /** Whether the server may still turn out to have played a lost attempt. */
  mayYetArrive: boolean;
  onRetry: () => void;
  onDismiss: () => void;
}

/** A turn as it streams in, or what stopped it. */
export function LiveTurn({ campaignId, attempt, mayYetArrive, onRetry, onDismiss }: Props) {
  const { request, label, stage, message, cards, text, turnId } = attempt;
  const isAwaited = isUnderWay(attempt) || (stage === "lost" && mayYetArrive);

  return (
    <article className="turn live" aria-label="This turn">
      {request.action !== BEGIN && <Said text={label} intent={request.intent} />}
      <Rolls cards={cards} />
      {text && <Markdown text={text} />}
      {isAwaited ? (
        <Waiting>{stage === "lost" ? "Catching up with this turn" : message}</Waiting>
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
