import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { addresses } from "../app/routes";
import { useScope } from "../api/useScope";
import { Confirm } from "../ui/ConfirmDialog";
import { Loaded } from "../ui/Loaded";
import { Trouble } from "../ui/messages";
import { Page } from "../ui/Page";
import { pressedOnce } from "../ui/singleClick";
import { definitionIn } from "./editor/draft";
import { systemQuery } from "./queries";
import { Summary } from "./SystemSummary";
import { SystemEditor } from "./editor/SystemEditor";
import { TryIt, useTrying } from "./TestRoll";
import type { GameSystem } from "./types";
import { fileAddress, useDeleting, useSaving, ways } from "./mutations";

/** One system: to read and try, or to `edit` if it is one's own. */
export function SystemPage({ systemId, task }: { systemId: string; task: string | undefined }) {
  const read = useQuery(systemQuery(systemId));
  return (
    <Loaded query={read} waiting="Finding the system" otherwise={<Link href={addresses.systems}>All systems</Link>}>
      {(system) =>
        task === "edit" && !system.is_builtin ? <SystemEditor own={system} /> : <Reading system={system} />
      }
    </Loaded>
  );
}

function Reading({ system }: { system: GameSystem }) {
  const { id, name, is_builtin } = system;
  const [isDeleting, setDeleting] = useState(false);
  const copying = useSaving(ways.copy, addresses.systemEditor);
  const deleting = useDeleting(id);
  const trying = useTrying(definitionIn(system));
  const canWrite = useScope("rpg.systems.manage");
  const canBegin = useScope("rpg.campaigns.manage");
  const canChange = canWrite && !is_builtin;
  return (
    <Page title={name} isWide>
      <div className="row system-links">
        <Link href={addresses.systems}>All systems</Link>
        {canBegin && <Link href={addresses.newCampaign(id)}>Begin a campaign</Link>}
        {canChange && <Link href={addresses.systemEditor(id)}>Edit</Link>}
        {canWrite && (
          <button className="plain" {...pressedOnce(() => copying.mutate(id), !copying.isPending)}>
            Copy and edit
          </button>
        )}
        {(["yaml", "json"] as const).map((format) => (
          <a key={format} href={fileAddress(id, format)} download={`${name}.${format}`}>
            Export {format.toUpperCase()}
          </a>
        ))}
        {canChange && (
          <button className="plain" onClick={() => setDeleting(true)}>
            Delete
          </button>
        )}
      </div>
      {copying.error && <Trouble message={copying.error.message} />}
      <div className="beside-odds">
        <Summary system={system} />
        <TryIt trying={trying} />
      </div>
      {isDeleting && (
        <Confirm
          title={`Delete ${name}?`}
          verb="Delete it"
          progress={deleting}
          onConfirm={() => deleting.mutate()}
          onClose={() => setDeleting(false)}
        >
          Its definition is lost. Campaigns that play it keep their own copies.
        </Confirm>
      )}
    </Page>
  );
}
