import type { UseMutationResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { closeDialogOf, Dialog } from "./Dialog";
import { Form, Submit } from "./forms/Form";
import { ErrorMessage } from "./messages";

interface Props<Body> {
  title: string;
  verb: string;
  change: Pick<UseMutationResult<unknown, Error, Body>, "mutateAsync" | "isPending" | "error">;
  body: Body;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog whose form sends one mutation and closes, or stays open to show the error. */
export function FormDialog<Body>({ title, verb, change, body, onClose, children }: Props<Body>) {
  function submit(form: HTMLFormElement) {
    change.mutateAsync(body).then(
      () => closeDialogOf(form),
      () => undefined, // The error is shown below.
    );
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Form isBusy={change.isPending} onSubmit={submit}>
        {children}
        {change.error && <ErrorMessage message={change.error.message} />}
        <Submit label={verb} isBusy={change.isPending} />
      </Form>
    </Dialog>
  );
}
