import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { routes } from "../app/routes";
import { useScope } from "../api/useScope";
import { ConfirmDialog } from "../ui/ConfirmDialog";
import { QueryResult } from "../ui/Loaded";
import { ErrorMessage } from "../ui/messages";
import { Page } from "../ui/Page";
import { singleClick } from "../ui/singleClick";
import { definitionIn } from "./editor/draft";
import { systemQuery } from "./queries";
import { SystemSummary } from "./SystemSummary";
import { SystemEditor } from "./editor/SystemEditor";
import { TestRoll, useTestRoll } from "./TestRoll";
import type { GameSystem } from "./types";
import { fileUrl, systemWrites, useDeleteSystem, useSaveSystem } from "./mutations";

/** The page of one game system, to read and test, or to `edit` if it is the user's own. */
export function SystemPage({ systemId, task }: { systemId: string; task: string | undefined }) {
  const read = useQuery(systemQuery(systemId));
  return (
    <QueryResult query={read} waiting="Finding the system" otherwise={<Link href={routes.systems}>All systems</Link>}>
      {(system) =>
        task === "edit" && !system.is_builtin ? <SystemEditor own={system} /> : <SystemDetails system={system} />
      }
    </QueryResult>
  );
}

function SystemDetails({ system }: { system: GameSystem }) {
  const { id, name, is_builtin } = system;
  const [isDeleting, setDeleting] = useState(false);
  const copying = useSaveSystem(systemWrites.copy, routes.systemEditor);
  const deleting = useDeleteSystem(id);
  const testRoll = useTestRoll(definitionIn(system));
  const canWrite = useScope("rpg.systems.manage");
  const canBegin = useScope("rpg.campaigns.manage");
  const canChange = canWrite && !is_builtin;
  return (
    <Page title={name} isWide>
      <div className="row system-links">
        <Link href={routes.systems}>All systems</Link>
        {canBegin && <Link href={routes.newCampaign(id)}>Begin a campaign</Link>}
        {canChange && <Link href={routes.systemEditor(id)}>Edit</Link>}
        {canWrite && (
          <button className="plain" {...singleClick(() => copying.mutate(id), !copying.isPending)}>
            Copy and edit
          </button>
        )}
        {(["yaml", "json"] as const).map((format) => (
          <a key={format} href={fileUrl(id, format)} download={`${name}.${format}`}>
            Export {format.toUpperCase()}
          </a>
        ))}
        {canChange && (
          <button className="plain" onClick={() => setDeleting(true)}>
            Delete
          </button>
        )}
      </div>
      {copying.error && <ErrorMessage message={copying.error.message} />}
      <div className="beside-odds">
        <SystemSummary system={system} />
        <TestRoll testRoll={testRoll} />
      </div>
      {isDeleting && (
        <ConfirmDialog
          title={`Delete ${name}?`}
          verb="Delete it"
          progress={deleting}
          onConfirm={() => deleting.mutate()}
          onClose={() => setDeleting(false)}
        >
          Its definition is lost. Campaigns that play it keep their own copies.
        </ConfirmDialog>
      )}
    </Page>
  );
}
