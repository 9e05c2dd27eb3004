import type { ReactNode } from "react";
import "./messages.css";

export function LoadingMessage({ children }: { children: string }) {
  return (
    <p className="waiting" role="status">
      {children}…
    </p>
  );
}

/** Says what went wrong. Its children are the controls for recovering, such as Retry. */
export function ErrorMessage({ message, children }: { message: string; children?: ReactNode }) {
  return (
    <div className="trouble">
      <p role="alert">{message}</p>
      {children && <div className="row">{children}</div>}
    </div>
  );
}

/** A strip across the page, for something that lasts and does not stop the game. */
export function Banner({ about, children }: { about: string; children: ReactNode }) {
  return (
    <section className="banner" aria-label={about}>
      {children}
    </section>
  );
}
