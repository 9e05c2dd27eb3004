import { useState } from "react";
import type { Campaign } from "../api/types";
import { ChangeDialog } from "../ui/MutationDialog";
import { Confirm } from "../ui/ConfirmDialog";
import { closeDialogOf, Dialog } from "../ui/Dialog";
import { Field, Options } from "../ui/forms/fields";
import { Form, Submit } from "../ui/forms/Form";
import { moment } from "../ui/format";
import { Trouble } from "../ui/messages";
import { pressedOnce } from "../ui/singleClick";
import { useCampaignChange, useCampaignDeletion } from "./mutations";
import { Downloads } from "./ExportDialog";

/** The buttons that rename, export, archive and delete one campaign. */
export function Upkeep({ campaign }: { campaign: Campaign }) {
  const [asking, setAsking] = useState<"rename" | "gm" | "export" | "delete">();
  const archiving = useCampaignChange(campaign);
  const toggle = () => archiving.mutate({ archived: !campaign.archived });
  const close = () => setAsking(undefined);

  return (
    <>
      <div className="row" role="group" aria-label={campaign.title}>
        <button className="plain" {...pressedOnce(() => setAsking("rename"))}>
          Rename
        </button>
        <button className="plain" {...pressedOnce(() => setAsking("gm"))}>
          Who runs it
        </button>
        <button className="plain" {...pressedOnce(() => setAsking("export"))}>
          Export
        </button>
        <button className="plain" {...pressedOnce(toggle, !archiving.isPending)}>
          {campaign.archived ? "Unarchive" : "Archive"}
        </button>
        <button className="plain" {...pressedOnce(() => setAsking("delete"))}>
          Delete
        </button>
      </div>
      {archiving.error && <Trouble message={archiving.error.message} />}
      {asking === "rename" && <Rename campaign={campaign} onClose={close} />}
      {asking === "gm" && <WhoRunsIt campaign={campaign} onClose={close} />}
      {asking === "export" && <Downloads campaign={campaign} onClose={close} />}
      {asking === "delete" && <Delete campaign={campaign} onClose={close} />}
    </>
  );
}

interface Props {
  campaign: Campaign;
  onClose: () => void;
}

function Rename({ campaign, onClose }: Props) {
  const [title, setTitle] = useState(campaign.title);
  const renaming = useCampaignChange(campaign);
  return (
    <Dialog title="Rename the campaign" onClose={onClose}>
      <Form
        isBusy={renaming.isPending}
        onSubmit={(form) => renaming.mutate({ title }, { onSuccess: () => closeDialogOf(form) })}
      >
        <Field label="New title" required maxLength={200} value={title} onChange={setTitle} />
        {renaming.error && <Trouble message={renaming.error.message} />}
        <Submit label="Rename" isBusy={renaming.isPending} />
      </Form>
    </Dialog>
  );
}

function WhoRunsIt({ campaign, onClose }: Props) {
  const [solo, setSolo] = useState(campaign.solo);
  const changing = useCampaignChange(campaign);
  return (
    <ChangeDialog title="Who runs this table" verb="Save" change={changing} body={{ solo }} onClose={onClose}>
      <Options
        legend="The game master is"
        options={[
          { value: "ai", label: "The AI DM", detail: "It answers the players, and the party chooses when to rest." },
          { value: "me", label: "Me", detail: "Players’ words and rests come to you, and what you type is private." },
        ]}
        chosen={solo ? "ai" : "me"}
        onChange={(who) => setSolo(who === "ai")}
      />
    </ChangeDialog>
  );
}

function Delete({ campaign, onClose }: Props) {
  const deletion = useCampaignDeletion();
  return (
    <Confirm
      title="Delete this campaign?"
      verb="Delete for good"
      progress={deletion}
      onConfirm={() => deletion.mutate(campaign)}
      onClose={onClose}
    >
      <strong>{campaign.title}</strong>, begun {moment(campaign.created_at)}, will be gone, with its story, world,
      memories and players’ links. This cannot be undone.{!campaign.archived && " To put it aside instead, archive it."}
    </Confirm>
  );
}
