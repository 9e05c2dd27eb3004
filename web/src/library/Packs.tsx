import { useState } from "react";
import type { Campaign } from "../api/types";
import { useScope } from "../api/useScope";
import { FormDialog } from "../ui/FormDialog";
import { Checkbox, RadioGroup, Select, type RadioOption } from "../ui/forms/fields";
import { singleClick } from "../ui/singleClick";
import { useLibraryChange } from "./bookRequests";
import { PackList } from "./PackList";
import { editPacks, type PackOwner, type PackRef } from "./packRequests";

/** A book or a collection that could be attached, with its name. */
export type Source = Pick<PackRef, "source_type" | "source_id"> & { name: string };

type When = "always" | "now" | "later";

const WHEN: RadioOption<When>[] = [
  { value: "always", label: "From now on", detail: "This session, and every new one." },
  { value: "now", label: "This session only", detail: "New sessions start without it." },
  { value: "later", label: "From the next session", detail: "This session goes on without it." },
];

interface Props {
  campaign: Campaign;
  sources: Source[];
}

/** Shows the rules packs of a campaign and of its session, with a button to attach more. */
export function Packs({ campaign, sources }: Props) {
  const [isAttaching, setAttaching] = useState(false);
  const canEditCampaign = useScope("rpg.campaigns.manage") && !campaign.archived;
  const canEditSession = useScope("rpg.sessions.manage") && !campaign.archived;
  const session_id = campaign.open_session_id;
  return (
    <>
      <div className="holdings lists">
        {session_id && <PackList title="This session" packOwner={{ session_id }} canEdit={canEditSession} />}
        <PackList title="New sessions" packOwner={{ campaign_id: campaign.id }} canEdit={canEditCampaign} />
      </div>
      {session_id && canEditCampaign && (
        <small>
          A book that you detach from this session, or make secret in it, stays so in new sessions. To do without one
          for this session only, untick Enabled.
        </small>
      )}
      {canEditCampaign && sources.length > 0 && (
        <div className="row">
          <button className="primary" {...singleClick(() => setAttaching(true))}>
            Attach a book
          </button>
        </div>
      )}
      {isAttaching && <AttachDialog campaign={campaign} sources={sources} onClose={() => setAttaching(false)} />}
    </>
  );
}

function AttachDialog({ campaign, sources, onClose }: Props & { onClose: () => void }) {
  const session_id = campaign.open_session_id;
  const [chosen, setChosen] = useState(sources[0]?.source_id ?? "");
  const [when, setWhen] = useState<When>("always");
  const [isSecret, setSecret] = useState(false);
  const canHide = useScope("rpg.secrets.read");

  /** A source that is already attached is switched on, and stays secret if it was. */
  function addSource(refs: PackRef[]): PackRef[] {
    const source_type = sources.find(({ source_id }) => source_id === chosen)?.source_type ?? "media_item";
    const before = refs.find(({ source_id }) => source_id === chosen);
    const ref = { ...before, source_type, source_id: chosen, enabled: true, secret: isSecret || !!before?.secret };
    return before ? refs.map((each) => (each === before ? ref : each)) : [...refs, ref];
  }

  const holders: PackOwner[] = [
    ...(session_id && when !== "later" ? [{ session_id }] : []),
    ...(when === "now" ? [] : [{ campaign_id: campaign.id }]),
  ];
  const attaching = useLibraryChange(async (holders: PackOwner[]) => {
    for (const packOwner of holders) await editPacks(packOwner, addSource);
  });

  return (
    <FormDialog title={`Attach to ${campaign.title}`} verb="Attach" change={attaching} body={holders} onClose={onClose}>
      <Select
        label="Book or collection"
        value={chosen}
        options={sources.map(({ source_id, name }) => [source_id, name] as const)}
        onChange={setChosen}
      />
      {session_id && <RadioGroup legend="When" options={WHEN} chosen={when} onChange={setWhen} />}
      {canHide && (
        <Checkbox
          label="Secret"
          detail="Only you can search it. Players and the model never see it."
          checked={isSecret}
          onChange={setSecret}
        />
      )}
    </FormDialog>
  );
}
