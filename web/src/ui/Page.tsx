import type { ReactNode } from "react";

/** A page of one column under a heading. A wide page has room for cards side by side. */
export function Page({ title, isWide, children }: { title: string; isWide?: boolean; children: ReactNode }) {
  return (
    <main className={isWide ? "page wide" : "page"}>
      <title>{`${title} · Lanthorn`}</title>
      <div className="stack">
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}
