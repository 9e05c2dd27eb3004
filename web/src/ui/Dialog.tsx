import { useEffect, useId, useRef, useState, type ReactNode, type SyntheticEvent } from "react";
import { createPortal } from "react-dom";
import { noteDialogOpened } from "../api/retries";
import { hasUnsavedText } from "./unsavedText";
import "./Dialog.css";

const CLOSED_ON_PURPOSE = "meant";

interface Props {
  title: string;
  /** A drawer fills one side of the window. A sheet is centred. */
  shape?: "sheet" | "drawer";
  onClose: () => void;
  children: ReactNode;
}

/**
 * A modal that is open while it is mounted. The browser traps focus and gives it back.
 *
 * Escape, a click beside it and its Close button all close it, but ask first if that would lose typed text.
 */
export function Dialog({ title, shape = "sheet", onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const focusBefore = useRef<Element>(null);
  const [isAsking, setAsking] = useState(false);
  const titleId = useId();
  useEffect(() => {
    noteDialogOpened();
    dialog.current?.showModal();
    // A dialog with a form opens ready to be typed in.
    dialog.current?.querySelector<HTMLElement>("form :is(input, textarea)")?.focus();
  }, []);

  function ask() {
    if (!isAsking) focusBefore.current = document.activeElement;
    setAsking(true);
  }

  function keepEditing() {
    setAsking(false);
    if (focusBefore.current instanceof HTMLElement) focusBefore.current.focus();
  }

  function closeOrAsk() {
    if (dialog.current && hasUnsavedText(dialog.current)) ask();
    else dialog.current?.close(CLOSED_ON_PURPOSE);
  }

  // React passes events up through portals, so each handler checks that a dialog within this one is not the target.
  const isOwn = ({ target, currentTarget }: SyntheticEvent) => (target as Element).closest("dialog") === currentTarget;

  return createPortal(
    <dialog
      ref={dialog}
      className={shape}
      aria-labelledby={titleId}
      onKeyDown={(event) => {
        if (event.key !== "Escape" || !isOwn(event) || !hasUnsavedText(event.currentTarget)) return;
        event.preventDefault();
        if (isAsking) keepEditing();
        else ask();
      }}
      onClose={(event) => {
        if (!isOwn(event)) return;
        // A page cannot always cancel closing, as with a phone's Back button, so the dialog is reopened.
        if (event.currentTarget.returnValue !== CLOSED_ON_PURPOSE && hasUnsavedText(event.currentTarget)) {
          event.currentTarget.showModal();
          ask();
        } else onClose();
      }}
      onClick={({ target, currentTarget, detail }) => {
        // The second half of a double click that opened it lands on the backdrop.
        if (target === currentTarget && detail < 2) closeOrAsk();
      }}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <button onClick={closeOrAsk}>Close</button>
      </header>
      {isAsking && (
        <div className="unsaved row">
          <p role="alert">What you have typed is not saved.</p>
          <button className="primary" autoFocus onClick={keepEditing}>
            Keep editing
          </button>
          <button onClick={(event) => closeDialogOf(event.currentTarget)}>Discard it</button>
        </div>
      )}
      <div className="dialog-body" tabIndex={0}>
        {children}
      </div>
    </dialog>,
    document.body,
  );
}

/** Close the dialog around an element without asking. Unlike unmounting it, this gives focus back to its opener. */
export function closeDialogOf(element: Element): void {
  element.closest("dialog")?.close(CLOSED_ON_PURPOSE);
}
