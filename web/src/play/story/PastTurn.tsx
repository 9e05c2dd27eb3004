import { memo } from "react";
import { Link } from "wouter";
import { routes } from "../../app/routes";
import type { Failure, Turn } from "../../api/types";
import { BEGIN } from "../turnAttempt";
import { Markdown } from "../../ui/Markdown";
import { ChangeCards } from "./ChangeCards";
import { TurnActions, type ActionProps } from "./TurnActions";
import { Rolls } from "./Rolls";
import { Rulings } from "./Rulings";
import { PlayerInput } from "./PlayerInput";
import { SourceChip } from "./SourceChip";

interface Props extends ActionProps {
  turn: Turn;
  notices: Failure[] | undefined;
  /** How many completed turns follow it. */
  later: number;
  /** Whether more than one person speaks in this story. */
  namesSpeaker: boolean;
}

/** A turn that is in the log, completed or failed. */
export const PastTurn = memo(function PastTurn({ turn, notices, namesSpeaker, ...revising }: Props) {
  const narration = turn.final_response ?? "";
  const cited = turn.error ? [] : turn.sources.filter((source) => source.cited);
  const isRetold = turn.changes.some((sentence) => !narration.includes(sentence));

  return (
    <article className="turn" aria-label={`Turn ${turn.number}`} data-status={turn.status}>
      {turn.input && turn.action !== BEGIN && (
        <PlayerInput
          text={turn.input}
          intent={turn.intent}
          speaker={turn.is_private ? "Only you see this" : namesSpeaker ? turn.speaker : null}
        />
      )}
      <Rolls cards={turn.cards} />
      {!turn.error && <Rulings rulings={turn.rulings} narration={narration} />}
      {turn.error ? (
        <p className="notice">
          {turn.error.code === "stopped" ? "This turn was stopped." : `This turn failed. ${turn.error.message}`}
        </p>
      ) : (
        <Markdown text={narration} plain={turn.changes} />
      )}
      <ChangeCards turn={turn} />
      {notices?.map(({ code, message }, index) => (
        <p key={`${code}-${index}`} className="notice">
          {message}
        </p>
      ))}
      <footer>
        {cited.map((source) => (
          <SourceChip key={source.snippet_id} source={source} sessionId={turn.session_id} />
        ))}
        {isRetold && (
          <details>
            <summary>The engine’s account</summary>
            <ul>
              {turn.changes.map((sentence, index) => (
                <li key={index}>{sentence}</li>
              ))}
            </ul>
          </details>
        )}
        {turn.earlier_tellings.length > 0 && (
          <details>
            <summary>Earlier tellings</summary>
            {turn.earlier_tellings.map((telling, index) => (
              <blockquote key={index}>
                <Markdown text={telling} />
              </blockquote>
            ))}
          </details>
        )}
        {!turn.error && <TurnActions turn={turn} {...revising} />}
        <Link href={routes.audit(turn.campaign_id, turn.id)} aria-label={`Audit of turn ${turn.number}`}>
          Audit
        </Link>
      </footer>
    </article>
  );
});
