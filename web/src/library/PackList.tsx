import { useQuery } from "@tanstack/react-query";
import { useScope } from "../api/useScope";
import { whySkipped } from "./lookup/format";
import { Check } from "../ui/forms/fields";
import { Loaded } from "../ui/Loaded";
import { Trouble } from "../ui/messages";
import { pressedOnce } from "../ui/singleClick";
import { useLibraryChange } from "./bookRequests";
import { editPacks, packsQuery, type Holder, type Ref } from "./packRequests";

/** What one campaign or session has attached, and why any of it is not searched. */
export function PackList({ title, holder, canEdit }: { title: string; holder: Holder; canEdit: boolean }) {
  const packs = useQuery(packsQuery(holder));
  const canHide = useScope("rpg.secrets.read");
  const editing = useLibraryChange((edit: (refs: Ref[]) => Ref[]) => editPacks(holder, edit));

  function change({ source_id }: Ref, changes: Partial<Ref>) {
    if (editing.isPending) return;
    editing.mutate((refs) => refs.map((ref) => (ref.source_id === source_id ? { ...ref, ...changes } : ref)));
  }

  function detach({ source_id }: Ref) {
    editing.mutate((refs) => refs.filter((ref) => ref.source_id !== source_id));
  }

  return (
    <section className="card" aria-label={title}>
      <h3>{title}</h3>
      <Loaded query={packs} waiting="Fetching the list">
        {({ refs, skipped }) => (
          <>
            {refs.length === 0 && <p className="soft">Nothing is attached.</p>}
            {refs.map((ref) => {
              const name = ref.display_name ?? "A deleted source";
              return (
                <div key={ref.source_id} className="pack row" role="group" aria-label={name}>
                  <span>
                    {name} {ref.source_type === "media_collection" && <span className="tag">Collection</span>}
                    {!canEdit && !ref.enabled && <span className="tag">Off</span>}
                  </span>
                  {canEdit && (
                    <div className="row upkeep">
                      <Check label="Enabled" checked={ref.enabled} onChange={(enabled) => change(ref, { enabled })} />
                      {canHide && (
                        <Check label="Secret" checked={ref.secret} onChange={(secret) => change(ref, { secret })} />
                      )}
                      <button className="plain" {...pressedOnce(() => detach(ref), !editing.isPending)}>
                        Detach
                      </button>
                    </div>
                  )}
                </div>
              );
            })}
            {skipped
              .filter(({ reason }) => reason !== "disabled")
              .map((each, index) => (
                <p key={index} className="notice">
                  {whySkipped(each)}
                </p>
              ))}
          </>
        )}
      </Loaded>
      {editing.error && <Trouble message={editing.error.message} />}
    </section>
  );
}
