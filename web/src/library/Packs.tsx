import { useState } from "react";
import type { Campaign } from "../api/types";
import { useScope } from "../api/useScope";
import { ChangeDialog } from "../ui/MutationDialog";
import { Check, Options, type Option } from "../ui/forms/fields";
import { pressedOnce } from "../ui/singleClick";
import { Select } from "../ui/forms/Select";
import { useLibraryChange } from "./bookRequests";
import { PackList } from "./PackList";
import { editPacks, type Holder, type Ref } from "./packRequests";

/** A book or a collection that could be attached, with its name. */
export type Source = Pick<Ref, "source_type" | "source_id"> & { name: string };

type When = "always" | "now" | "later";

const WHEN: Option<When>[] = [
  { value: "always", label: "From now on", detail: "This session, and every new one." },
  { value: "now", label: "This session only", detail: "New sessions start without it." },
  { value: "later", label: "From the next session", detail: "This session goes on without it." },
];

interface Props {
  campaign: Campaign;
  sources: Source[];
}

/** A campaign's two lists of rules packs, and the way to add to them. */
export function Packs({ campaign, sources }: Props) {
  const [isAttaching, setAttaching] = useState(false);
  const canEditCampaign = useScope("rpg.campaigns.manage") && !campaign.archived;
  const canEditSession = useScope("rpg.sessions.manage") && !campaign.archived;
  const session_id = campaign.open_session_id;
  return (
    <>
      <div className="holdings lists">
        {session_id && <PackList title="This session" holder={{ session_id }} canEdit={canEditSession} />}
        <PackList title="New sessions" holder={{ campaign_id: campaign.id }} canEdit={canEditCampaign} />
      </div>
      {session_id && canEditCampaign && (
        <small>
          A book that you detach from this session, or make secret in it, stays so in new sessions. To do without one
          for this session only, untick Enabled.
        </small>
      )}
      {canEditCampaign && sources.length > 0 && (
        <div className="row">
          <button className="primary" {...pressedOnce(() => setAttaching(true))}>
            Attach a book
          </button>
        </div>
      )}
      {isAttaching && <Attach campaign={campaign} sources={sources} onClose={() => setAttaching(false)} />}
    </>
  );
}

function Attach({ campaign, sources, onClose }: Props & { onClose: () => void }) {
  const session_id = campaign.open_session_id;
  const [chosen, setChosen] = useState(sources[0]?.source_id ?? "");
  const [when, setWhen] = useState<When>("always");
  const [isSecret, setSecret] = useState(false);
  const canHide = useScope("rpg.secrets.read");

  /** One that is there already is switched on, and stays secret if it was. */
  function attached(refs: Ref[]): Ref[] {
    const source_type = sources.find(({ source_id }) => source_id === chosen)?.source_type ?? "media_item";
    const before = refs.find(({ source_id }) => source_id === chosen);
    const ref = { ...before, source_type, source_id: chosen, enabled: true, secret: isSecret || !!before?.secret };
    return before ? refs.map((each) => (each === before ? ref : each)) : [...refs, ref];
  }

  const holders: Holder[] = [
    ...(session_id && when !== "later" ? [{ session_id }] : []),
    ...(when === "now" ? [] : [{ campaign_id: campaign.id }]),
  ];
  const attaching = useLibraryChange(async (holders: Holder[]) => {
    for (const holder of holders) await editPacks(holder, attached);
  });

  return (
    <ChangeDialog
      title={`Attach to ${campaign.title}`}
      verb="Attach"
      change={attaching}
      body={holders}
      onClose={onClose}
    >
      <Select
        label="Book or collection"
        value={chosen}
        options={sources.map(({ source_id, name }) => [source_id, name] as const)}
        onChange={setChosen}
      />
      {session_id && <Options legend="When" options={WHEN} chosen={when} onChange={setWhen} />}
      {canHide && (
        <Check
          label="Secret"
          detail="Only you can search it. Players and the model never see it."
          checked={isSecret}
          onChange={setSecret}
        />
      )}
    </ChangeDialog>
  );
}
