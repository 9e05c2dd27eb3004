import { useState } from "react";
import type { Turn } from "../../api/types";
import { laterChangesOf } from "../../api/errors";
import { useScope } from "../../api/useScope";
import { BEGIN } from "../turnAttempt";
import { useFork, useRetell, useUndo } from "../undoRetellFork";
import { LaterChangesDialog } from "../LaterChanges";
import { useStopTurn } from "../useStopTurn";
import { FormDialog } from "../../ui/FormDialog";
import { ConfirmDialog } from "../../ui/ConfirmDialog";
import { closeDialogOf, Dialog } from "../../ui/Dialog";
import { Field, TextArea } from "../../ui/forms/fields";
import { Form, Submit } from "../../ui/forms/Form";
import { ErrorMessage, LoadingMessage } from "../../ui/messages";
import { singleClick } from "../../ui/singleClick";
import { useFormDraft } from "../../ui/hooks/useFormDraft";

export interface ActionProps {
  isSolo: boolean;
  isArchived: boolean;
  /** False if the turn is that of another player's hero. */
  isOwn: boolean;
  /** True while no turn is being played. */
  isFree: boolean;
  /** False while an AI client is the DM, since Lanthorn cannot ask it for anything. */
  canRetell: boolean;
  onEdit: (turn: Turn, input: string) => void;
}

/** The undo, retell, edit and fork buttons of a turn. `later` counts the turns that an undo would also remove. */
export function TurnActions({
  turn,
  later,
  isSolo,
  isArchived,
  isOwn,
  isFree,
  canRetell,
  onEdit,
}: ActionProps & { turn: Turn; later: number }) {
  const [open, setOpen] = useState<"undo" | "edit" | "fork">();
  const [undo, retell] = [useUndo(turn), useRetell(turn)];
  const stopping = useStopTurn(turn.campaign_id);
  const [mayPlay, mayManage] = [useScope("rpg.play"), useScope("rpg.campaigns.manage")];
  const isReady = isFree && !undo.isPending && !retell.isPending;
  const laterChanges = laterChangesOf(undo.error);
  const trouble = retell.error ?? (open || laterChanges ? null : undo.error);
  const close = () => setOpen(undefined);
  const lost = later === 1 ? "the turn after it" : `the ${later} turns after it`;

  const button = (label: string, onPress: () => void, isEnabled = isReady) => (
    <button aria-label={`${label} turn ${turn.number}`} {...singleClick(onPress, isEnabled)}>
      {label}
    </button>
  );

  return (
    <>
      <span className="hindsight">
        {mayPlay && !isArchived && ((isSolo && isOwn) || mayManage) && (
          <>
            {button("Undo", () => (later ? setOpen("undo") : undo.mutate(false)))}
            {canRetell && turn.final_response && button("Retell", () => retell.mutate())}
            {turn.input && turn.action !== BEGIN && button("Edit", () => setOpen("edit"))}
          </>
        )}
        {mayManage && button("Fork", () => setOpen("fork"), true)}
      </span>
      {(retell.isPending || trouble) && (
        <div className="aftermath">
          {trouble ? (
            <ErrorMessage message={trouble.message}>
              <button onClick={(retell.error ? retell : undo).reset}>Dismiss</button>
            </ErrorMessage>
          ) : (
            <div className="row">
              <LoadingMessage>The DM is finding other words</LoadingMessage>
              <button className="chip" {...singleClick(stopping.mutate)}>
                Stop
              </button>
            </div>
          )}
        </div>
      )}
      {laterChanges && (
        <LaterChangesDialog
          verb="Undo"
          changes={laterChanges}
          onDiscard={() => undo.mutate(true)}
          onClose={undo.reset}
        />
      )}
      {open === "undo" && (
        <ConfirmDialog
          title="Undo from here?"
          verb="Undo"
          progress={undo}
          onConfirm={() => undo.mutate(false, { onSettled: close })}
          onClose={close}
        >
          This takes back this turn and {lost}, with their dice, loot and memories. Whatever else you have done since
          stays, and Redo brings the turns back until you play on.
        </ConfirmDialog>
      )}
      {open === "edit" && <EditTurnDialog turn={turn} lost={later ? lost : null} onEdit={onEdit} onClose={close} />}
      {open === "fork" && <ForkDialog turn={turn} onClose={close} />}
    </>
  );
}

interface DialogProps {
  turn: Turn;
  onClose: () => void;
}

function EditTurnDialog({
  turn,
  lost,
  onEdit,
  onClose,
}: DialogProps & Pick<ActionProps, "onEdit"> & { lost: string | null }) {
  const [input, setInput] = useFormDraft(`edit:${turn.id}`, turn.input);

  function submit(form: HTMLFormElement) {
    closeDialogOf(form);
    onEdit(turn, input.trim());
  }

  return (
    <Dialog title="Say something else" onClose={onClose}>
      <Form isBusy={!input.trim()} onSubmit={submit}>
        <TextArea label="What you do instead" required maxLength={8000} value={input} onChange={setInput} />
        <p>
          This is played in place of this turn{lost && ` and ${lost}`}. If it fails or is not understood, the story
          stays as it is. Otherwise Redo brings the old one back.
        </p>
        <Submit label="Play it" isBusy={!input.trim()} />
      </Form>
    </Dialog>
  );
}

function ForkDialog({ turn, onClose }: DialogProps) {
  const [title, setTitle] = useState("");
  return (
    <FormDialog title="Fork from here" verb="Fork" change={useFork(turn)} body={title} onClose={onClose}>
      <p>A new campaign begins just after this turn. This one stays as it is.</p>
      <Field
        label="Title"
        hint="Left empty, it is named after this one."
        maxLength={200}
        value={title}
        onChange={setTitle}
      />
    </FormDialog>
  );
}
