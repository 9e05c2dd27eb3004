import type { ReactNode } from "react";

interface Props {
  /** While it is true, submitting again does nothing. */
  isBusy: boolean;
  /** Asks before navigation loses typed text, for a form on a page. A form in a dialog always asks. */
  asksBeforeLeaving?: true;
  onSubmit: (form: HTMLFormElement) => void;
  children: ReactNode;
}

/** A form that lays its fields out in a column, and submits only once on a double click. */
export function Form({ isBusy, asksBeforeLeaving, onSubmit, children }: Props) {
  return (
    <form
      className="stack"
      data-asks-before-leaving={asksBeforeLeaving}
      onClick={(event) => {
        if (event.detail > 1 && event.target instanceof HTMLButtonElement) event.preventDefault();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) onSubmit(event.currentTarget);
      }}
    >
      {children}
    </form>
  );
}

/** A form's submit button, with any message beside it. */
export function Submit({ label, isBusy, children }: { label: string; isBusy: boolean; children?: ReactNode }) {
  return (
    <div className="row">
      <button className="primary" aria-disabled={isBusy}>
        {label}
      </button>
      {children}
    </div>
  );
}
