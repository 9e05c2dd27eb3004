import type { ReactNode } from "react";

interface Props {
  /** While it is true, submitting again does nothing. */
  isBusy: boolean;
  /** For a form on a page, whose text would be lost by going to another. One in a dialog always asks. */
  asksBeforeLeaving?: true;
  onSubmit: (form: HTMLFormElement) => void;
  children: ReactNode;
}

/** A column of fields that a double click submits once. */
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

/** The button that ends a form, with anything to say beside it. */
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
