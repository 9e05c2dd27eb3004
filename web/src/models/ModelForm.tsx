import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, unwrap } from "../api/client";
import type { ModelSettings } from "../api/types";
import { Field, RadioGroup, type RadioOption } from "../ui/forms/fields";
import { formatDuration } from "../ui/format";
import { ErrorMessage, LoadingMessage } from "../ui/messages";
import { DmEvalResult } from "./DmEvalResult";
import { builtInCost, useChooseModel } from "./mutations";
import { EndpointFields } from "./EndpointFields";
import { ModelFacts } from "./ModelFacts";
import { choiceOf, defaultsFor, formOf, type FormValues, type Provider } from "./formValues";

const MODES: RadioOption<FormValues["mode"]>[] = [
  {
    value: "freeform",
    label: "Freeform",
    detail: "Try anything, and the model runs the story. It needs a capable one.",
  },
  {
    value: "guided",
    label: "Guided",
    detail: "The adventure offers actions, and the model only retells and gives voices.",
  },
];

function providers(model: ModelSettings): RadioOption<Provider>[] {
  const { unavailable } = model.built_in;
  const ifUnavailable = unavailable ? { detail: unavailable, disabled: true } : {};
  return [
    { value: "endpoint", label: "An endpoint", detail: "A hosted provider, or a server of your own such as Ollama." },
    {
      value: "local",
      label: "The built-in model",
      detail: `Small, and runs on this machine. ${builtInCost(model)}`,
      ...ifUnavailable,
    },
    {
      value: "gguf",
      label: "A GGUF file",
      detail: "A model of your own or from Hugging Face, run on this machine.",
      ...ifUnavailable,
    },
    { value: "none", label: "No model", detail: "The adventure’s own prose and the engine’s plain sentences." },
  ];
}

/** The form that chooses, tests and saves a model. With `only`, the provider is already decided. */
export function ModelForm({ model, only }: { model: ModelSettings; only?: Provider }) {
  const [form, setForm] = useState({ ...formOf(model), ...(only && defaultsFor(only)) });
  const saving = useChooseModel();
  const trial = useMutation({
    mutationFn: (quick: boolean) =>
      unwrap(api.POST("/api/v1/rpg/settings/model/test", { params: { query: { quick } }, body: choiceOf(form) })),
  });
  const failure = saving.error ?? trial.error ?? (trial.data?.ok === false ? trial.data : null);

  function edit(changes: Partial<FormValues>) {
    setForm({ ...form, ...changes });
    saving.reset();
    trial.reset();
  }

  return (
    <form
      data-asks-before-leaving
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        trial.reset();
        saving.mutate(choiceOf(form), { onSuccess: () => setForm({ ...form, key: "" }) });
      }}
    >
      {!only && (
        <RadioGroup
          legend="Who tells the story"
          options={providers(model)}
          chosen={form.provider}
          onChange={(provider) => edit(defaultsFor(provider))}
        />
      )}
      {form.provider === "endpoint" && <EndpointFields model={model} form={form} edit={edit} />}
      {form.provider === "gguf" && (
        <Field
          label="Path of the file, or its name on Hugging Face"
          hint="A path is on the machine where Lanthorn runs. A name such as hf.co/owner/repo:Q4_K_M is downloaded."
          required
          spellCheck={false}
          value={form.path}
          onChange={(path) => edit({ path })}
        />
      )}
      {form.provider !== "none" && (
        <RadioGroup legend="Mode" options={MODES} chosen={form.mode} onChange={(mode) => edit({ mode })} />
      )}
      <div className="row">
        <button className="primary" disabled={saving.isPending}>
          {only ? "Save and play" : "Save"}
        </button>
        {form.provider !== "none" &&
          [true, false].map((quick) => (
            <button
              key={String(quick)}
              type="button"
              disabled={trial.isPending}
              onClick={({ currentTarget }) => {
                saving.reset();
                if (currentTarget.form?.reportValidity()) trial.mutate(quick);
              }}
            >
              {quick ? "Test the connection" : "Test it as a DM"}
            </button>
          ))}
        <p className="good-news" role="status">
          {saving.isSuccess && "Saved. It counts from your next turn."}
          {trial.data?.ok && `${trial.data.message} It took ${formatDuration(trial.data.seconds * 1000)}.`}
        </p>
      </div>
      {trial.data?.ok && <ModelFacts about={trial.data} presets={model.presets} />}
      {trial.isPending && (
        <LoadingMessage>
          {trial.variables
            ? "The model is playing one turn"
            : "The model is playing six turns, for two minutes at most"}
        </LoadingMessage>
      )}
      {trial.data?.audition && (
        <DmEvalResult scored={trial.data.audition} mode={form.mode} onChoose={(mode) => setForm({ ...form, mode })} />
      )}
      {failure && <ErrorMessage message={failure.message} />}
    </form>
  );
}
