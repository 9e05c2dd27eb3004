import { useState } from "react";
import type { Turn } from "../../api/types";
import { laterChangesOf } from "../../api/errors";
import { useScope } from "../../api/useScope";
import { BEGIN } from "../turnAttempt";
import { useFork, useRetell, useUndo } from "../undoRetellFork";
import { LaterChangesDialog } from "../LaterChanges";
import { useStopping } from "../useStopTurn";
import { ChangeDialog } from "../../ui/MutationDialog";
import { Confirm } from "../../ui/ConfirmDialog";
import { closeDialogOf, Dialog } from "../../ui/Dialog";
import { Field, LongField } from "../../ui/forms/fields";
import { Form, Submit } from "../../ui/forms/Form";
import { Trouble, Waiting } from "../../ui/messages";
import { pressedOnce } from "../../ui/singleClick";
import { useUnsaved } from "../../ui/hooks/useFormDraft";

/** What the table lets be done to its past turns. */
export interface Revising {
  isSolo: boolean;
  isArchived: boolean;
  /** Whether the turn is not that of another player's hero. */
  isOwn: boolean;
  /** No turn is being played. */
  isFree: boolean;
  onEdit: (turn: Turn, input: string) => void;
}

/** A completed turn's buttons for changing the past. `later` counts the turns that an undo would take with it. */
export function Hindsight({
  turn,
  later,
  isSolo,
  isArchived,
  isOwn,
  isFree,
  onEdit,
}: Revising & { turn: Turn; later: number }) {
  const [open, setOpen] = useState<"undo" | "edit" | "fork">();
  const [undo, retell] = [useUndo(turn), useRetell(turn)];
  const stopping = useStopping(turn.campaign_id);
  const [mayPlay, mayManage] = [useScope("rpg.play"), useScope("rpg.campaigns.manage")];
  const isReady = isFree && !undo.isPending && !retell.isPending;
  const laterChanges = laterChangesOf(undo.error);
  const trouble = retell.error ?? (open || laterChanges ? null : undo.error);
  const close = () => setOpen(undefined);
  const lost = later === 1 ? "the turn after it" : `the ${later} turns after it`;

  const button = (label: string, onPress: () => void, isEnabled = isReady) => (
    <button aria-label={`${label} turn ${turn.number}`} {...pressedOnce(onPress, isEnabled)}>
      {label}
    </button>
  );

  return (
    <>
      <span className="hindsight">
        {mayPlay && !isArchived && ((isSolo && isOwn) || mayManage) && (
          <>
            {button("Undo", () => (later ? setOpen("undo") : undo.mutate(false)))}
            {turn.final_response && button("Retell", () => retell.mutate())}
            {turn.action !== BEGIN && button("Edit", () => setOpen("edit"))}
          </>
        )}
        {mayManage && button("Fork", () => setOpen("fork"), true)}
      </span>
      {(retell.isPending || trouble) && (
        <div className="aftermath">
          {trouble ? (
            <Trouble message={trouble.message}>
              <button onClick={(retell.error ? retell : undo).reset}>Dismiss</button>
            </Trouble>
          ) : (
            <div className="row">
              <Waiting>The DM is finding other words</Waiting>
              <button className="chip" {...pressedOnce(stopping.mutate)}>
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
        <Confirm
          title="Undo from here?"
          verb="Undo"
          progress={undo}
          onConfirm={() => undo.mutate(false, { onSettled: close })}
          onClose={close}
        >
          This takes back this turn and {lost}, with their dice, loot and memories. Whatever else you have done since
          stays, and Redo brings the turns back until you play on.
        </Confirm>
      )}
      {open === "edit" && <Editor turn={turn} lost={later ? lost : null} onEdit={onEdit} onClose={close} />}
      {open === "fork" && <Forking turn={turn} onClose={close} />}
    </>
  );
}

interface DialogProps {
  turn: Turn;
  onClose: () => void;
}

function Editor({ turn, lost, onEdit, onClose }: DialogProps & Pick<Revising, "onEdit"> & { lost: string | null }) {
  const [input, setInput] = useUnsaved(`edit:${turn.id}`, turn.input);

  function submit(form: HTMLFormElement) {
    closeDialogOf(form);
    onEdit(turn, input.trim());
  }

  return (
    <Dialog title="Say something else" onClose={onClose}>
      <Form isBusy={!input.trim()} onSubmit={submit}>
        <LongField label="What you do instead" required maxLength={8000} value={input} onChange={setInput} />
        <p>
          This is played in place of this turn{lost && ` and ${lost}`}. If it fails or is not understood, the story
          stays as it is. Otherwise Redo brings the old one back.
        </p>
        <Submit label="Play it" isBusy={!input.trim()} />
      </Form>
    </Dialog>
  );
}

function Forking({ turn, onClose }: DialogProps) {
  const [title, setTitle] = useState("");
  return (
    <ChangeDialog title="Fork from here" verb="Fork" change={useFork(turn)} body={title} onClose={onClose}>
      <p>A new campaign begins just after this turn. This one stays as it is.</p>
      <Field
        label="Title"
        hint="Left empty, it is named after this one."
        maxLength={200}
        value={title}
        onChange={setTitle}
      />
    </ChangeDialog>
  );
}
