import { useQueryClient } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { Link } from "wouter";
import { addresses } from "../../app/routes";
import { isRefusal } from "../../api/errors";
import { save } from "../../ui/storage";
import { Confirm } from "../../ui/ConfirmDialog";
import { Field, LongField } from "../../ui/forms/fields";
import { Form, Submit } from "../../ui/forms/Form";
import { Trouble } from "../../ui/messages";
import { Page } from "../../ui/Page";
import { useKept } from "../../ui/hooks/useStoredState";
import { BLANK, definitionOf, draftOf, type Draft, type Editing } from "./draft";
import { CreditFields, DiceFields, WordFields } from "./extraFields";
import { FaultList, Faults, faultsIn } from "../faults";
import { MechanicFields } from "./MechanicFields";
import { systemQuery } from "../queries";
import { AttributeFields, ResourceFields, SkillFields } from "./sheetFields";
import { TryIt, useTrying } from "../TestRoll";
import type { GameSystem } from "../types";
import { useSaving, ways } from "../mutations";

/** Changes that are not saved yet, and the revision that they were made to. */
interface Unsaved {
  draft: Draft;
  revision: number;
}

const AT_ONCE = { isPending: false, error: null };

/** The form for a new system or one's own, beside its odds. This browser keeps what is typed until it is saved. */
export function SystemEditor({ own }: { own?: GameSystem }) {
  const cache = useQueryClient();
  const keptAs = `system:${own?.id ?? "new"}`;
  const [unsaved, keep] = useKept<Unsaved>(keptAs);
  const [isDiscarding, setDiscarding] = useState(false);
  const [discards, setDiscards] = useState(0);
  const { draft, revision } = unsaved ?? { draft: own ? draftOf(own) : BLANK, revision: own?.revision ?? 0 };
  const isOvertaken = own !== undefined && own.revision !== revision;
  const trying = useTrying(definitionOf({ ...draft, name: "Untitled" }));

  const saving = useSaving(async () => {
    const definition = definitionOf(draft);
    const saved = await (own ? ways.change(own.id, definition, own.revision) : ways.create(definition));
    save(keptAs, null);
    return saved;
  });
  const isStale = isRefusal(saving.error, "stale_version");

  function submit() {
    saving.mutate(undefined, { onError: () => void (own && cache.invalidateQueries(systemQuery(own.id))) });
  }

  function change(changes: Partial<Draft>) {
    keep({ draft: { ...draft, ...changes }, revision });
    if (saving.isError) saving.reset();
  }

  function discard() {
    keep(null);
    saving.reset();
    setDiscards(discards + 1);
    setDiscarding(false);
  }

  return (
    <Page title={own ? `Edit ${own.name}` : "A new system"} isWide>
      <Link href={own ? addresses.system(own.id) : addresses.systems}>Back to {own?.name ?? "all systems"}</Link>
      <div className="beside-odds">
        <Faults value={trying.faults}>
          <Form key={`${revision}-${discards}`} isBusy={saving.isPending} onSubmit={submit}>
            <Parts draft={draft} change={change} />
            <div className="save-bar stack">
              {isOvertaken && (
                <Trouble message="This system was changed elsewhere after you began. Saving now replaces those changes." />
              )}
              {!isStale && <FaultList faults={faultsIn(saving.error)} />}
              <Submit label="Save" isBusy={saving.isPending}>
                {unsaved && (
                  <>
                    <button type="button" onClick={() => setDiscarding(true)}>
                      Discard
                    </button>
                    <small>Unsaved changes are kept in this browser.</small>
                  </>
                )}
              </Submit>
            </div>
          </Form>
        </Faults>
        <TryIt trying={trying} />
      </div>
      {isDiscarding && (
        <Confirm
          title="Discard this draft?"
          verb="Discard it"
          progress={AT_ONCE}
          onConfirm={discard}
          onClose={() => setDiscarding(false)}
        >
          Everything that is not saved will be lost.
        </Confirm>
      )}
    </Page>
  );
}

function Parts(editing: Editing) {
  const { draft, change } = editing;
  const mechanic = draft.core_mechanic;
  return (
    <>
      <Field
        label="Name of the system"
        required
        maxLength={200}
        value={draft.name}
        onChange={(name) => change({ name })}
      />
      <LongField
        label="What it is about"
        rows={2}
        value={draft.description}
        onChange={(description) => change({ description })}
      />
      <Part title="Core mechanic">
        <MechanicFields mechanic={mechanic} change={(part) => change({ core_mechanic: { ...mechanic, ...part } })} />
      </Part>
      <Part title="Attributes">
        <AttributeFields {...editing} />
      </Part>
      <Part title="Skills">
        <SkillFields {...editing} />
      </Part>
      <Part title="Resources">
        <ResourceFields {...editing} />
      </Part>
      <Part title="Custom dice">
        <DiceFields {...editing} />
      </Part>
      <Part title="Ranks and ladder">
        <WordFields {...editing} />
      </Part>
      <Part title="Credits">
        <CreditFields {...editing} />
      </Part>
    </>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="system-part" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
