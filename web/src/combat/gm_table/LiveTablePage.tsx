import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { routes } from "../../app/routes";
import { publicTableQuery } from "../requests";
import type { LiveTable } from "../types";
import { useSpoilers } from "../../play/spoilers/useSpoilers";
import { QueryResult } from "../../ui/Loaded";
import { Banner } from "../../ui/messages";
import { useLiveTable } from "./useLiveTable";
import "./gmTable.css";

interface Props {
  campaignId: string;
  /** Whether this is the player screen, the view that all the players share. */
  screen?: boolean;
  children: (table: LiveTable) => ReactNode;
}

/** Renders a page from the live table, and warns when the connection is lost. */
export function LiveTablePage({ campaignId, screen = false, children }: Props) {
  const { read, isReconnecting } = useLiveTable(campaignId, screen);
  const hidesSecrets = useSpoilers(campaignId).hidesSecrets && !screen;
  // One log line can mix secret rolls with open ones, so only the server can leave the secret ones out.
  const open = useQuery({ ...publicTableQuery(campaignId), enabled: hidesSecrets }).data;
  return (
    <QueryResult
      query={read}
      waiting="Finding the table"
      otherwise={!screen && <Link href={routes.home}>Choose another campaign</Link>}
    >
      {(table) => (
        <>
          {isReconnecting && (
            <Banner about="Connection">
              <span role="status">
                Reconnecting to Lanthorn. Nothing is lost, and this page will catch up by itself.
              </span>
            </Banner>
          )}
          {children(hidesSecrets ? { ...table, log: open?.log ?? [], place: open?.place ?? null } : table)}
        </>
      )}
    </QueryResult>
  );
}

/** Shows an error over the page until it is dismissed or something else is tried. */
export function ErrorToast({ of: { error, reset } }: { of: { error: Error | null; reset: () => void } }) {
  if (!error) return null;
  return (
    <div className="trouble refusal">
      <p role="alert">{error.message}</p>
      <button className="plain" onClick={reset}>
        Dismiss
      </button>
    </div>
  );
}
