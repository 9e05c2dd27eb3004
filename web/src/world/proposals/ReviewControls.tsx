import { useState } from "react";
import type { Proposal } from "../../api/types";
import { ErrorMessage } from "../../ui/messages";
import { singleClick } from "../../ui/singleClick";
import { ProposalEditor } from "./ProposalEditor";
import type { ReviewMutation } from "./mutations";
import "./ReviewControls.css";

export function ReviewControls({ proposal, reviewing }: { proposal: Proposal; reviewing: ReviewMutation }) {
  const [notes, setNotes] = useState("");
  const [wantsToEdit, setEditing] = useState(false);
  const isEditing = wantsToEdit && proposal.status === "pending";
  const error = reviewing.variables?.proposal.id === proposal.id ? reviewing.error : null;
  const decide = (action: "apply" | "reject") =>
    singleClick(() => reviewing.mutate({ proposal, action, notes }), !reviewing.isPending);

  return (
    <>
      <input
        data-asks-before-leaving
        aria-label="Review notes (optional)"
        placeholder="Review notes (optional)"
        maxLength={4000}
        value={notes}
        onChange={({ target }) => setNotes(target.value)}
      />
      {error && !isEditing && <ErrorMessage message={error.message} />}
      <div className="row verdicts">
        {proposal.status === "pending" && (
          <>
            <button className="primary" {...decide("apply")}>
              Apply
            </button>
            <button {...singleClick(() => setEditing(true))}>Edit and apply</button>
          </>
        )}
        <button {...decide("reject")}>Reject</button>
      </div>
      {isEditing && (
        <ProposalEditor
          proposal={proposal}
          notes={notes}
          progress={{ isPending: reviewing.isPending, error }}
          onNotes={setNotes}
          onApply={(events) => reviewing.mutate({ proposal, action: "apply", notes, events })}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}
