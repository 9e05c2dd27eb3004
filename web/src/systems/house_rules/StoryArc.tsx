import { useState } from "react";
import { FormDialog } from "../../ui/FormDialog";
import { ConfirmDialog } from "../../ui/ConfirmDialog";
import { Field } from "../../ui/forms/fields";
import { houseRuleWrites, useChangeHouseRules, type Arc } from "./requests";

/** Shows the current story arc, with buttons to start or end one. */
export function StoryArc({ campaignId, arc, canEdit }: { campaignId: string; arc: Arc | null; canEdit: boolean }) {
  const [open, setOpen] = useState<"start" | "end">();
  const [name, setName] = useState("");
  const { startStory, endStory } = houseRuleWrites(campaignId);
  const starting = useChangeHouseRules(campaignId, startStory);
  const ending = useChangeHouseRules(campaignId, endStory);

  function close() {
    setOpen(undefined);
    setName("");
    starting.reset();
    ending.reset();
  }

  return (
    <section className="card" aria-label="The story">
      <h2>The story</h2>
      <p>
        {arc ? <strong>{arc.name}</strong> : "None is named. A story is a run of sessions that a rule can last for."}
      </p>
      {canEdit && (
        <div className="row">
          <button onClick={() => setOpen("start")}>{arc ? "Start another" : "Start a story"}</button>
          {arc && <button onClick={() => setOpen("end")}>End the story</button>}
        </div>
      )}
      {open === "start" && (
        <FormDialog title="Start a story" verb="Start it" change={starting} body={name} onClose={close}>
          <Field label="Its name" required maxLength={200} value={name} onChange={setName} />
          <p className="notice">Rules that last for the story so far will end.</p>
        </FormDialog>
      )}
      {open === "end" && (
        <ConfirmDialog
          title="End the story?"
          verb="End it"
          progress={ending}
          onConfirm={() => ending.mutate(undefined, { onSuccess: close })}
          onClose={close}
        >
          The house rules that last for it end too.
        </ConfirmDialog>
      )}
    </section>
  );
}
