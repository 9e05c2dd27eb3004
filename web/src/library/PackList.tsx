import { useQuery } from "@tanstack/react-query";
import { useScope } from "../api/useScope";
import { whySkipped } from "./lookup/format";
import { Checkbox } from "../ui/forms/fields";
import { QueryResult } from "../ui/Loaded";
import { ErrorMessage } from "../ui/messages";
import { singleClick } from "../ui/singleClick";
import { useLibraryChange } from "./bookRequests";
import { editPacks, packsQuery, type PackOwner, type PackRef } from "./packRequests";

/** Lists the rules packs attached to one campaign or session, and why any of them is not searched. */
export function PackList({ title, packOwner, canEdit }: { title: string; packOwner: PackOwner; canEdit: boolean }) {
  const packs = useQuery(packsQuery(packOwner));
  const canHide = useScope("rpg.secrets.read");
  const editing = useLibraryChange((edit: (refs: PackRef[]) => PackRef[]) => editPacks(packOwner, edit));

  function change({ source_id }: PackRef, changes: Partial<PackRef>) {
    if (editing.isPending) return;
    editing.mutate((refs) => refs.map((ref) => (ref.source_id === source_id ? { ...ref, ...changes } : ref)));
  }

  function detach({ source_id }: PackRef) {
    editing.mutate((refs) => refs.filter((ref) => ref.source_id !== source_id));
  }

  return (
    <section className="card" aria-label={title}>
      <h3>{title}</h3>
      <QueryResult query={packs} waiting="Fetching the list">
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
                      <Checkbox
                        label="Enabled"
                        checked={ref.enabled}
                        onChange={(enabled) => change(ref, { enabled })}
                      />
                      {canHide && (
                        <Checkbox label="Secret" checked={ref.secret} onChange={(secret) => change(ref, { secret })} />
                      )}
                      <button className="plain" {...singleClick(() => detach(ref), !editing.isPending)}>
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
      </QueryResult>
      {editing.error && <ErrorMessage message={editing.error.message} />}
    </section>
  );
}
