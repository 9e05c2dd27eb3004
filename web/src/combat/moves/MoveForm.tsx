import type { ReactNode } from "react";
import type { Move } from "../../api/types";
import { closeDialogOf } from "../../ui/Dialog";
import { Form, Submit } from "../../ui/forms/Form";
import type { MoveProps } from "../types";
import "./MoveForm.css";

interface Props extends Pick<MoveProps, "canSend" | "onMake"> {
  move: Move;
  /** The words on the button, and in the story until the turn arrives. */
  label: string;
  /** What the move would do, or why it cannot be made. */
  verdict?: { isReady: boolean; words: string };
  children?: ReactNode;
}

/** The frame of one move's form. Making the move closes the dialog around it. */
export function MoveForm({ move, label, verdict, canSend, onMake, children }: Props) {
  const isHeld = !canSend || verdict?.isReady === false;

  function make(form: HTMLFormElement) {
    closeDialogOf(form);
    onMake(move, label);
  }

  return (
    <Form isBusy={isHeld} onSubmit={make}>
      {children}
      <div className="verdict">
        <p role="status">{verdict?.words}</p>
        <Submit label={label} isBusy={isHeld} />
      </div>
    </Form>
  );
}
