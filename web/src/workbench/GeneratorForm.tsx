import type { ReactNode } from "react";
import { Form, Submit } from "../ui/forms/Form";
import { ErrorMessage, LoadingMessage } from "../ui/messages";

interface Props {
  verb: string;
  progress: { isPending: boolean; error: Error | null };
  onSubmit: () => void;
  children: ReactNode;
}

export function GeneratorForm({ verb, progress: { isPending, error }, onSubmit, children }: Props) {
  return (
    <Form asksBeforeLeaving isBusy={isPending} onSubmit={onSubmit}>
      <div className="field-grid brief">{children}</div>
      {error && <ErrorMessage message={error.message} />}
      <Submit label={verb} isBusy={isPending}>
        {isPending && <LoadingMessage>Making it</LoadingMessage>}
      </Submit>
    </Form>
  );
}

/** Lists what a generator assumed, and what failed. */
export function Notices({ notices }: { notices: string[] }) {
  return notices.map((notice) => (
    <p key={notice} className="notice">
      {notice}
    </p>
  ));
}
