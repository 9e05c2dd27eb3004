import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { routes } from "../app/routes";
import type { Memory } from "../api/types";
import { useScope } from "../api/useScope";
import { useSpoilers } from "../play/spoilers/useSpoilers";
import { FormDialog } from "../ui/FormDialog";
import { TextArea } from "../ui/forms/fields";
import { ErrorMessage } from "../ui/messages";
import { useFormDraft } from "../ui/hooks/useFormDraft";
import { memoriesQuery, useUpdateMemory } from "./requests";
import "./journal.css";

const LONGEST_TEXT = 1000;
const MOST_IDS = 100;
const HELD = {
  doubtful: "Waits: it is doubtful",
  contradicts_pinned: "Waits: it contradicts a pinned fact",
  contradicts_person: "Waits: it would replace what a person wrote",
};

interface Props {
  campaignId: string;
  memory: Memory;
}

/** Shows a memory, how sure it is and why, and its source, with buttons to change it. */
export function MemoryCard({ campaignId, memory }: Props) {
  const { text, kind, status, held, pinned, secret, confidence = 1, reason, turn_id } = memory;
  return (
    <article className="card memory" aria-label={text} data-status={status}>
      <p className="memory-text">{text}</p>
      <div className="row">
        {held && <span className="tag strong">{HELD[held]}</span>}
        {status === "inactive" && <span className="tag">{memory.superseded_by ? "superseded" : "deactivated"}</span>}
        <span className="tag">{kind === "npc" ? "person" : kind}</span>
        {pinned && <span className="tag">pinned</span>}
        {secret && <span className="tag strong">secret</span>}
        {confidence < 1 && <small>{Math.round(confidence * 100)}% sure</small>}
        {reason && <small>{reason}</small>}
        {turn_id && <Link href={routes.audit(campaignId, turn_id)}>Its turn</Link>}
      </div>
      {status !== "inactive" && <SupersededMemories campaignId={campaignId} memory={memory} />}
      {useScope("rpg.sessions.manage") && <Controls campaignId={campaignId} memory={memory} />}
    </article>
  );
}

function SupersededMemories({ campaignId, memory: { supersedes = [], status } }: Props) {
  const secret = useSpoilers(campaignId).hidesSecrets ? false : undefined;
  const read = memoriesQuery(campaignId, { status: "any", secret, id: supersedes.slice(0, MOST_IDS) });
  return useQuery({ ...read, enabled: supersedes.length > 0 }).data?.items.map(({ id, text }) => (
    <small key={id}>{`${status === "pending" ? "Would replace" : "Replaced"}: ${text}`}</small>
  ));
}

function Controls({ campaignId, memory: { id, text, status, pinned } }: Props) {
  const change = useUpdateMemory(campaignId, id);
  const [typed, setTyped] = useFormDraft<string | undefined>(`memory:${campaignId}:${id}`, undefined);
  const button = (label: string, press: () => void) => (
    <button className="plain" aria-disabled={change.isPending} onClick={({ detail }) => detail < 2 && press()}>
      {label}
    </button>
  );

  return (
    <>
      <footer className="row">
        {status !== "active" &&
          button(status === "pending" ? "Approve" : "Restore", () => change.mutate({ active: true }))}
        {status === "active" && button(pinned ? "Unpin" : "Pin", () => change.mutate({ pinned: !pinned }))}
        {button("Correct", () => setTyped(text))}
        {status !== "inactive" &&
          button(status === "pending" ? "Reject" : "Deactivate", () => change.mutate({ active: false }))}
      </footer>
      {typed === undefined ? (
        change.error && <ErrorMessage message={change.error.message} />
      ) : (
        <FormDialog
          title="Correct this memory"
          verb="Save"
          change={change}
          body={{ text: typed }}
          onClose={() => setTyped(undefined)}
        >
          <TextArea label="What is true" required maxLength={LONGEST_TEXT} value={typed} onChange={setTyped} />
        </FormDialog>
      )}
    </>
  );
}
