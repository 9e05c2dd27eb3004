import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { addresses } from "../app/routes";
import { useScope } from "../api/useScope";
import { ModelCallEntry } from "../play/audit/entries";
import { withoutWords } from "../play/audit/withoutSpoilers";
import { useSpoilers } from "../play/spoilers/useSpoilers";
import { ChangeDialog } from "../ui/MutationDialog";
import { LongField } from "../ui/forms/fields";
import { counted, moment } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { Markdown } from "../ui/Markdown";
import { Trouble, Waiting } from "../ui/messages";
import { useUnsaved } from "../ui/hooks/useFormDraft";
import { Notes } from "./RecapNotes";
import { recapQuery, useNewRecap, useRecapChange, type Recap, type Session } from "./requests";
import "../play/audit/AuditDrawer.css";

const LONGEST_TEXT = 20_000;
const AUTHORS = { events: "From the events", model: "Written up by the model", gm: "Edited by the game master" };

/** A session's latest recap, and for a game master the ways to make and change it. */
export function SessionRecap({ session }: { session: Session }) {
  const read = useQuery(recapQuery(session));
  const make = useNewRecap(session);
  const canMake = useScope("rpg.sessions.manage");
  const canEdit = useScope("rpg.secrets.read") && canMake;
  // What is withheld is said with the recap itself. Why the model failed is only in the answer to making it.
  const failure = make.data?.notices.find(({ code }) => !code.endsWith("_withheld"));

  return (
    <Loaded query={read} waiting="Thinking back">
      {({ items: [recap] }) => (
        <>
          {recap ? <Account recap={recap} /> : <p className="soft">This session has no recap yet.</p>}
          {canMake && (
            <div className="row">
              <button className={recap ? undefined : "primary"} disabled={make.isPending} onClick={() => make.mutate()}>
                {recap ? "Make it again" : "Make a recap"}
              </button>
              {recap && canEdit && <Edit session={session} recap={recap} />}
              {make.isPending && <Waiting>Writing</Waiting>}
            </div>
          )}
          {make.error && <Trouble message={make.error.message} />}
          {failure && <Trouble message={failure.message} />}
          {recap && <Sources campaignId={session.campaign_id} recap={recap} />}
          {recap && <Notes session={session} recap={recap} canEdit={canEdit} />}
        </>
      )}
    </Loaded>
  );
}

function Account({ recap }: { recap: Recap }) {
  return (
    <article className="card" aria-label="The players' recap">
      <Markdown text={recap.text || "Nothing has happened yet."} />
      <small>{`${AUTHORS[recap.written_by]} · up to ${moment(recap.created_at)}`}</small>
      {recap.notices.map(({ code, message }) => (
        <p key={code} className="notice">
          {message}
        </p>
      ))}
    </article>
  );
}

function Edit({ session, recap }: { session: Session; recap: Recap }) {
  const change = useRecapChange(session, recap);
  const [typed, setTyped] = useUnsaved<string | undefined>(`recap:${recap.id}`, undefined);
  const isWithheld = recap.written_by !== "gm" && recap.edited_text;
  return (
    <>
      <button onClick={() => setTyped(isWithheld || recap.text)}>Edit the text</button>
      {typed !== undefined && (
        <ChangeDialog
          title="Edit the players' recap"
          verb="Save"
          change={change}
          body={{ edited_text: typed }}
          onClose={() => setTyped(undefined)}
        >
          <LongField
            label="What the players read"
            rows={12}
            maxLength={LONGEST_TEXT}
            value={typed}
            onChange={setTyped}
          />
          <small>Making the recap again keeps this, and adds what has happened since. Empty it to start over.</small>
        </ChangeDialog>
      )}
    </>
  );
}

function Sources({ campaignId, recap }: { campaignId: string; recap: Recap }) {
  const { hidesSecrets } = useSpoilers(campaignId);
  const facts = recap.facts.filter(({ secret }) => !(secret && hidesSecrets));
  return (
    <details className="recap-sources">
      <summary>{counted(facts.length, "fact")}, with sources</summary>
      <ul className="memories">
        {facts.map(({ sequence, text, secret, turn_id, turn_number }) => (
          <li key={sequence}>
            {text} {secret && <span className="tag strong">secret</span>}{" "}
            {turn_id ? (
              <Link href={addresses.audit(campaignId, turn_id)}>Turn&nbsp;{turn_number}</Link>
            ) : (
              <small>event&nbsp;{sequence}</small>
            )}
          </li>
        ))}
      </ul>
      {recap.model_calls.map((call, index) => (
        <ModelCallEntry key={index} call={hidesSecrets ? withoutWords(call) : call} />
      ))}
    </details>
  );
}
