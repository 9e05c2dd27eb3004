import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { routes } from "../app/routes";
import { useScope } from "../api/useScope";
import { ModelCallEntry } from "../play/audit/entries";
import { withoutPromptAndReply } from "../play/audit/withoutSpoilers";
import { useSpoilers } from "../play/spoilers/useSpoilers";
import { FormDialog } from "../ui/FormDialog";
import { TextArea } from "../ui/forms/fields";
import { formatTimestamp, pluralise } from "../ui/format";
import { QueryResult } from "../ui/Loaded";
import { Markdown } from "../ui/Markdown";
import { ErrorMessage, LoadingMessage } from "../ui/messages";
import { useFormDraft } from "../ui/hooks/useFormDraft";
import { RecapNotes } from "./RecapNotes";
import { recapQuery, useCreateRecap, useUpdateRecap, type Recap, type Session } from "./requests";
import "../play/audit/AuditDrawer.css";

const LONGEST_TEXT = 20_000;
const AUTHORS = { events: "From the events", model: "Written up by the model", gm: "Edited by the game master" };

/** Shows a session's latest recap, with buttons for the GM to make and change it. */
export function SessionRecap({ session }: { session: Session }) {
  const read = useQuery(recapQuery(session));
  const make = useCreateRecap(session);
  const canMake = useScope("rpg.sessions.manage");
  const canEdit = useScope("rpg.secrets.read") && canMake;
  // Notices of withheld content are shown with the recap. Why the model failed is only in the response to making it.
  const failure = make.data?.notices.find(({ code }) => !code.endsWith("_withheld"));

  return (
    <QueryResult query={read} waiting="Thinking back">
      {({ items: [recap] }) => (
        <>
          {recap ? <RecapText recap={recap} /> : <p className="soft">This session has no recap yet.</p>}
          {canMake && (
            <div className="row">
              <button className={recap ? undefined : "primary"} disabled={make.isPending} onClick={() => make.mutate()}>
                {recap ? "Make it again" : "Make a recap"}
              </button>
              {recap && canEdit && <RecapEditor session={session} recap={recap} />}
              {make.isPending && <LoadingMessage>Writing</LoadingMessage>}
            </div>
          )}
          {make.error && <ErrorMessage message={make.error.message} />}
          {failure && <ErrorMessage message={failure.message} />}
          {recap && <Sources campaignId={session.campaign_id} recap={recap} />}
          {recap && <RecapNotes session={session} recap={recap} canEdit={canEdit} />}
        </>
      )}
    </QueryResult>
  );
}

function RecapText({ recap }: { recap: Recap }) {
  return (
    <article className="card" aria-label="The players' recap">
      <Markdown text={recap.text || "Nothing has happened yet."} />
      <small>{`${AUTHORS[recap.written_by]} · up to ${formatTimestamp(recap.created_at)}`}</small>
      {recap.notices.map(({ code, message }) => (
        <p key={code} className="notice">
          {message}
        </p>
      ))}
    </article>
  );
}

function RecapEditor({ session, recap }: { session: Session; recap: Recap }) {
  const change = useUpdateRecap(session, recap);
  const [typed, setTyped] = useFormDraft<string | undefined>(`recap:${recap.id}`, undefined);
  const isWithheld = recap.written_by !== "gm" && recap.edited_text;
  return (
    <>
      <button onClick={() => setTyped(isWithheld || recap.text)}>Edit the text</button>
      {typed !== undefined && (
        <FormDialog
          title="Edit the players' recap"
          verb="Save"
          change={change}
          body={{ edited_text: typed }}
          onClose={() => setTyped(undefined)}
        >
          <TextArea
            label="What the players read"
            rows={12}
            maxLength={LONGEST_TEXT}
            value={typed}
            onChange={setTyped}
          />
          <small>Making the recap again keeps this, and adds what has happened since. Empty it to start over.</small>
        </FormDialog>
      )}
    </>
  );
}

function Sources({ campaignId, recap }: { campaignId: string; recap: Recap }) {
  const { hidesSecrets } = useSpoilers(campaignId);
  const facts = recap.facts.filter(({ secret }) => !(secret && hidesSecrets));
  return (
    <details className="recap-sources">
      <summary>{pluralise(facts.length, "fact")}, with sources</summary>
      <ul className="memories">
        {facts.map(({ sequence, text, secret, turn_id, turn_number }) => (
          <li key={sequence}>
            {text} {secret && <span className="tag strong">secret</span>}{" "}
            {turn_id ? (
              <Link href={routes.audit(campaignId, turn_id)}>Turn&nbsp;{turn_number}</Link>
            ) : (
              <small>event&nbsp;{sequence}</small>
            )}
          </li>
        ))}
      </ul>
      {recap.model_calls.map((call, index) => (
        <ModelCallEntry key={index} call={hidesSecrets ? withoutPromptAndReply(call) : call} />
      ))}
    </details>
  );
}
