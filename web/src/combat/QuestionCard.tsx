import { useState } from "react";
import type { OfferedAction, Question } from "../api/types";
import { useScope } from "../api/useScope";
import { Field } from "../ui/forms/fields";
import { ErrorMessage } from "../ui/messages";
import { singleClick } from "../ui/singleClick";
import { digit, KeyButton } from "./hotkeys";
import { useCancelMove, useSetPreferences } from "./requests";
import type { Send, TableState } from "./types";
import "./QuestionCard.css";

const ANSWER_KEYS: Partial<Record<string, string>> = { "answer:yes": "Y", "answer:no": "N" };

interface Props {
  campaignId: string;
  scene: TableState;
  question: Question;
  canSend: boolean;
  onSend: Send;
}

/** Asks about a reaction, a smite or a roll that has paused play. It stays in view until it is answered. */
export function QuestionCard({ campaignId, scene, question, canSend, onSend }: Props) {
  const preferring = useSetPreferences(campaignId);
  const callingOff = useCancelMove(campaignId);
  const isGm = useScope("rpg.sessions.manage");
  const isFree = canSend && !preferring.isPending && !callingOff.isPending;
  const error = preferring.error ?? callingOff.error;
  const asked = scene.creatures.find(({ id }) => id === question.creature);
  const take = ({ id, label }: Pick<OfferedAction, "id" | "label">) => onSend({ action: id }, label);

  function makeItAHabit(habit: "always" | "never") {
    const answer = { id: habit === "always" ? "answer:yes" : "answer:no", label: `${question.name}: ${habit}` };
    preferring.mutate(
      { actor_id: question.creature, habits: { [question.offer]: habit } },
      { onSuccess: () => take(answer) },
    );
  }

  return (
    <section className="question-card" aria-label="Question" tabIndex={-1} ref={catchFocus}>
      <div role="alert">
        <h2>
          {asked?.name} {question.kind === "dice" ? "rolls" : "decides"}
        </h2>
        <p>{question.text}</p>
      </div>
      {question.kind === "dice" && <TypedRollForm canSend={isFree} onSend={(input) => onSend({ input }, input)} />}
      <div className="answers" role="group" aria-label="Actions">
        {scene.actions.map((answer, place) => (
          <KeyButton
            key={answer.id}
            hotkey={ANSWER_KEYS[answer.id] ?? digit(place)}
            className={answer.id === "answer:yes" ? "primary" : undefined}
            isEnabled={isFree}
            onPress={() => take(answer)}
          >
            {answer.label}
          </KeyButton>
        ))}
      </div>
      <div className="row">
        {question.kind === "offer" && (
          <>
            <button className="plain" {...singleClick(() => makeItAHabit("always"), isFree)}>
              Always use it
            </button>
            <button className="plain" {...singleClick(() => makeItAHabit("never"), isFree)}>
              Never use it
            </button>
          </>
        )}
        {isGm && (
          <button className="plain" {...singleClick(() => callingOff.mutate({ cancel: true }), isFree)}>
            Call the move off
          </button>
        )}
      </div>
      {error && <ErrorMessage message={error.message} />}
    </section>
  );
}

/** The button that led to the question has gone, so a keyboard would otherwise start again from the top of the page. */
function catchFocus(card: HTMLElement | null): void {
  if (document.activeElement === document.body) card?.focus();
}

function TypedRollForm({ canSend, onSend }: { canSend: boolean; onSend: (faces: string) => void }) {
  const [faces, setFaces] = useState("");
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!canSend) return;
        onSend(faces.trim());
        setFaces("");
      }}
    >
      <Field
        label="Faces rolled"
        placeholder="Such as 4 6, with no bonus"
        required
        pattern="\s*\d[\d\s,]*"
        autoComplete="off"
        autoFocus
        value={faces}
        onChange={setFaces}
      />
      <button className="primary" aria-disabled={!canSend}>
        Enter dice
      </button>
    </form>
  );
}
