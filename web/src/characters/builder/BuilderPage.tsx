import { useMutation, useQuery } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { Link } from "wouter";
import { routes } from "../../app/routes";
import { Field } from "../../ui/forms/fields";
import { QueryResult } from "../../ui/Loaded";
import { ErrorMessage } from "../../ui/messages";
import { Page } from "../../ui/Page";
import { singleClick } from "../../ui/singleClick";
import { useDropStalePicks } from "../choices/Choices";
import { FaultList } from "../choices/FaultList";
import { blueprintQuery, draftQuery, optionsQuery } from "../queries";
import { SheetBody } from "../sheet/SheetBody";
import type { CharacterOptions, Draft, Fault } from "../types";
import { createCharacter, quickBuild, useCreateCharacter } from "../mutations";
import { ChoicesStep } from "./ChoicesStep";
import { EquipmentStep } from "./EquipmentStep";
import { BackgroundStep, ClassStep, RaceStep } from "./originSteps";
import { ScoresStep } from "./ScoresStep";
import { StatSummary } from "./StatSummary";
import { stepOf, STEPS, withPicks, type Step } from "./steps";
import { useDraft } from "./useDraft";
import "./Builder.css";

export function BuilderPage({ draftId }: { draftId: string }) {
  const draftRead = useQuery(draftQuery(draftId));
  const optionsRead = useQuery(optionsQuery);
  const loading = { waiting: "Opening the books", otherwise: <Link href={routes.characters}>Your characters</Link> };
  return (
    <Page title="Build a character" isWide>
      <QueryResult query={draftRead} {...loading}>
        {(draft) => (
          <QueryResult query={optionsRead} {...loading}>
            {(options) => <Builder draft={draft} options={options} />}
          </QueryResult>
        )}
      </QueryResult>
    </Page>
  );
}

function Builder({ draft, options }: { draft: Draft; options: CharacterOptions }) {
  const { blueprint, change, forget, ...kept } = useDraft(draft);
  const step = STEPS.find((each) => each === kept.step) ?? STEPS[0];
  const next = STEPS[STEPS.indexOf(step) + 1];
  const [levelAsked, setLevel] = useState(1);
  const level = Math.min(levelAsked, blueprint.levels.length);
  const steps = useRef<HTMLElement>(null);
  const body = useRef<HTMLElement>(null);

  // The preview only needs to know whether there is a name, so typing one sends no more requests.
  const read = useQuery(blueprintQuery({ ...blueprint, name: blueprint.name.trim() && "Named" }, level));
  const faults = read.data?.faults ?? [];
  useDropStalePicks(read.isPlaceholderData ? undefined : read.data?.faults, (at, picks) =>
    change(withPicks(blueprint, at, picks)),
  );

  const filling = useMutation({ mutationFn: () => quickBuild({ blueprint }) });
  const creating = useCreateCharacter(
    async () => {
      const character = await createCharacter({ blueprint, draft_id: draft.id });
      forget();
      return character;
    },
    { replace: true },
  );
  const trouble = read.error ?? filling.error ?? (creating.isPending || creating.isSuccess ? null : kept.error);
  const props = { options, blueprint, preview: read.data, change };

  function goTo(target: Step, changes = {}) {
    change(changes, target);
    body.current?.focus({ preventScroll: true });
    steps.current?.scrollIntoView({ block: "nearest" });
  }

  function visit(fault: Fault) {
    setLevel(fault.level ?? level);
    goTo(stepOf(fault));
  }

  const fill = () => filling.mutate(undefined, { onSuccess: (filled) => goTo("Finish", filled) });

  return (
    <>
      <nav ref={steps} className="tabs" aria-label="Steps">
        {STEPS.map((each) => (
          <button key={each} aria-current={each === step ? "step" : undefined} onClick={() => change({}, each)}>
            {each}
            {faults.some((fault) => stepOf(fault) === each) && (
              <span className="dot" role="img" aria-label="needs you" />
            )}
          </button>
        ))}
      </nav>
      {trouble && <ErrorMessage message={trouble.message} />}
      <div className="with-aside">
        <section ref={body} className="stack builder-step" aria-label={`Step: ${step}`} tabIndex={-1}>
          {step === "Race" && <RaceStep {...props} />}
          {step === "Class" && <ClassStep {...props} />}
          {step === "Background" && <BackgroundStep {...props} />}
          {step === "Scores" && <ScoresStep {...props} />}
          {step === "Choices" && <ChoicesStep {...props} level={level} onLevel={setLevel} />}
          {step === "Equipment" && <EquipmentStep {...props} />}
          {step === "Finish" && (
            <Field
              label="Name"
              maxLength={100}
              autoComplete="off"
              value={blueprint.name}
              onChange={(name) => change({ name })}
            />
          )}
          <div className="row">
            {next ? (
              <button className="primary" onClick={() => goTo(next)}>
                Next: {next}
              </button>
            ) : (
              <button
                className="primary"
                {...singleClick(() => creating.mutate(), faults.length === 0 && !creating.isPending)}
              >
                Create character
              </button>
            )}
            {(next ?? faults.some(({ owed }) => owed)) && (
              <button aria-disabled={filling.isPending} onClick={fill}>
                Choose the rest for me
              </button>
            )}
          </div>
          {creating.error && <ErrorMessage message={creating.error.message} />}
        </section>
        <aside className="stack" aria-label="So far">
          {read.data?.sheet && next && <StatSummary sheet={read.data.sheet} />}
          <FaultList faults={faults} onVisit={visit} />
          <small>Your work is saved as you go.</small>
        </aside>
      </div>
      {!next && read.data?.sheet && <SheetBody sheet={read.data.sheet} />}
    </>
  );
}
