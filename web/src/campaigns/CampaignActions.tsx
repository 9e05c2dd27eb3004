import { useState } from "react";
import type { Campaign } from "../api/types";
import { FormDialog } from "../ui/FormDialog";
import { ConfirmDialog } from "../ui/ConfirmDialog";
import { closeDialogOf, Dialog } from "../ui/Dialog";
import { Field, RadioGroup } from "../ui/forms/fields";
import { Form, Submit } from "../ui/forms/Form";
import { formatTimestamp } from "../ui/format";
import { ErrorMessage } from "../ui/messages";
import { singleClick } from "../ui/singleClick";
import { useDeleteCampaign, useUpdateCampaign } from "./mutations";
import { ExportDialog } from "./ExportDialog";

/** The buttons that rename, export, archive and delete one campaign. */
export function CampaignActions({ campaign }: { campaign: Campaign }) {
  const [asking, setAsking] = useState<"rename" | "gm" | "export" | "delete">();
  const archiving = useUpdateCampaign(campaign);
  const toggle = () => archiving.mutate({ archived: !campaign.archived });
  const close = () => setAsking(undefined);

  return (
    <>
      <div className="row" role="group" aria-label={campaign.title}>
        <button className="plain" {...singleClick(() => setAsking("rename"))}>
          Rename
        </button>
        <button className="plain" {...singleClick(() => setAsking("gm"))}>
          Who runs it
        </button>
        <button className="plain" {...singleClick(() => setAsking("export"))}>
          Export
        </button>
        <button className="plain" {...singleClick(toggle, !archiving.isPending)}>
          {campaign.archived ? "Unarchive" : "Archive"}
        </button>
        <button className="plain" {...singleClick(() => setAsking("delete"))}>
          Delete
        </button>
      </div>
      {archiving.error && <ErrorMessage message={archiving.error.message} />}
      {asking === "rename" && <RenameDialog campaign={campaign} onClose={close} />}
      {asking === "gm" && <GameMasterDialog campaign={campaign} onClose={close} />}
      {asking === "export" && <ExportDialog campaign={campaign} onClose={close} />}
      {asking === "delete" && <DeleteDialog campaign={campaign} onClose={close} />}
    </>
  );
}

interface Props {
  campaign: Campaign;
  onClose: () => void;
}

function RenameDialog({ campaign, onClose }: Props) {
  const [title, setTitle] = useState(campaign.title);
  const renaming = useUpdateCampaign(campaign);
  return (
    <Dialog title="Rename the campaign" onClose={onClose}>
      <Form
        isBusy={renaming.isPending}
        onSubmit={(form) => renaming.mutate({ title }, { onSuccess: () => closeDialogOf(form) })}
      >
        <Field label="New title" required maxLength={200} value={title} onChange={setTitle} />
        {renaming.error && <ErrorMessage message={renaming.error.message} />}
        <Submit label="Rename" isBusy={renaming.isPending} />
      </Form>
    </Dialog>
  );
}

function GameMasterDialog({ campaign, onClose }: Props) {
  const [solo, setSolo] = useState(campaign.solo);
  const changing = useUpdateCampaign(campaign);
  return (
    <FormDialog title="Who runs this table" verb="Save" change={changing} body={{ solo }} onClose={onClose}>
      <RadioGroup
        legend="The game master is"
        options={[
          { value: "ai", label: "The AI DM", detail: "It answers the players, and the party chooses when to rest." },
          { value: "me", label: "Me", detail: "Players’ words and rests come to you, and what you type is private." },
        ]}
        chosen={solo ? "ai" : "me"}
        onChange={(who) => setSolo(who === "ai")}
      />
    </FormDialog>
  );
}

function DeleteDialog({ campaign, onClose }: Props) {
  const deletion = useDeleteCampaign();
  return (
    <ConfirmDialog
      title="Delete this campaign?"
      verb="Delete for good"
      progress={deletion}
      onConfirm={() => deletion.mutate(campaign)}
      onClose={onClose}
    >
      <strong>{campaign.title}</strong>, begun {formatTimestamp(campaign.created_at)}, will be gone, with its story,
      world, memories and players’ links. This cannot be undone.
      {!campaign.archived && " To put it aside instead, archive it."}
    </ConfirmDialog>
  );
}
