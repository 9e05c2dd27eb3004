import { useQueryClient } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { Link } from "wouter";
import { routes } from "../../app/routes";
import { isRefusal } from "../../api/errors";
import { saveStored } from "../../ui/storage";
import { ConfirmDialog } from "../../ui/ConfirmDialog";
import { Field, TextArea } from "../../ui/forms/fields";
import { Form, Submit } from "../../ui/forms/Form";
import { ErrorMessage } from "../../ui/messages";
import { Page } from "../../ui/Page";
import { useStoredState } from "../../ui/hooks/useStoredState";
import { BLANK, definitionOf, draftOf, type EditorProps, type SystemDraft } from "./draft";
import { CreditFields, DiceFields, RankAndLadderFields } from "./extraFields";
import { FaultList, FaultsContext, parseFaults } from "../faults";
import { MechanicFields } from "./MechanicFields";
import { systemQuery } from "../queries";
import { AttributeFields, ResourceFields, SkillFields } from "./sheetFields";
import { TestRoll, useTestRoll } from "../TestRoll";
import type { GameSystem } from "../types";
import { systemWrites, useSaveSystem } from "../mutations";

/** Changes that are not saved yet, and the revision that they were made to. */
interface Unsaved {
  draft: SystemDraft;
  revision: number;
}

const AT_ONCE = { isPending: false, error: null };

/** The form for a new system or one's own, beside its odds. This browser keeps what is typed until it is saved. */
export function SystemEditor({ own }: { own?: GameSystem }) {
  const cache = useQueryClient();
  const keptAs = `system:${own?.id ?? "new"}`;
  const [unsaved, keep] = useStoredState<Unsaved>(keptAs);
  const [isDiscarding, setDiscarding] = useState(false);
  const [discards, setDiscards] = useState(0);
  const { draft, revision } = unsaved ?? { draft: own ? draftOf(own) : BLANK, revision: own?.revision ?? 0 };
  const isOvertaken = own !== undefined && own.revision !== revision;
  const testRoll = useTestRoll(definitionOf({ ...draft, name: "Untitled" }));

  const saving = useSaveSystem(async () => {
    const definition = definitionOf(draft);
    const saved = await (own ? systemWrites.change(own.id, definition, own.revision) : systemWrites.create(definition));
    saveStored(keptAs, null);
    return saved;
  });
  const isStale = isRefusal(saving.error, "stale_version");

  function submit() {
    saving.mutate(undefined, { onError: () => void (own && cache.invalidateQueries(systemQuery(own.id))) });
  }

  function change(changes: Partial<SystemDraft>) {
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
      <Link href={own ? routes.system(own.id) : routes.systems}>Back to {own?.name ?? "all systems"}</Link>
      <div className="beside-odds">
        <FaultsContext value={testRoll.faults}>
          <Form key={`${revision}-${discards}`} isBusy={saving.isPending} onSubmit={submit}>
            <Parts draft={draft} change={change} />
            <div className="save-bar stack">
              {isOvertaken && (
                <ErrorMessage message="This system was changed elsewhere after you began. Saving now replaces those changes." />
              )}
              {!isStale && <FaultList faults={parseFaults(saving.error)} />}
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
        </FaultsContext>
        <TestRoll testRoll={testRoll} />
      </div>
      {isDiscarding && (
        <ConfirmDialog
          title="Discard this draft?"
          verb="Discard it"
          progress={AT_ONCE}
          onConfirm={discard}
          onClose={() => setDiscarding(false)}
        >
          Everything that is not saved will be lost.
        </ConfirmDialog>
      )}
    </Page>
  );
}

function Parts(editing: EditorProps) {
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
      <TextArea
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
        <RankAndLadderFields {...editing} />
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
