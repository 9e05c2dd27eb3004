import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { answerTo, api } from "../api/client";
import type { ModelSettings } from "../api/types";
import { Field, Options, type Option } from "../ui/forms/fields";
import { duration } from "../ui/format";
import { Trouble, Waiting } from "../ui/messages";
import { Audition } from "./DmEvalResult";
import { builtInCost, useChooseModel } from "./mutations";
import { EndpointFields } from "./EndpointFields";
import { choiceOf, formOf, usualFor, type Form, type Provider } from "./formValues";

const MODES: Option<Form["mode"]>[] = [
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

function providers(model: ModelSettings): Option<Provider>[] {
  return [
    { value: "endpoint", label: "An endpoint", detail: "OpenAI, Ollama, LM Studio or any server like them." },
    { value: "local", label: "The built-in model", detail: `Small, and runs on this machine. ${builtInCost(model)}` },
    { value: "gguf", label: "A GGUF file", detail: "A model of your own, run on this machine." },
    { value: "none", label: "No model", detail: "The adventure’s own prose and the engine’s plain sentences." },
  ];
}

/** Choose, test and save a model. With `only`, the provider is already decided. */
export function ModelForm({ model, only }: { model: ModelSettings; only?: Provider }) {
  const [form, setForm] = useState({ ...formOf(model), ...(only && usualFor(only)) });
  const saving = useChooseModel();
  const trial = useMutation({
    mutationFn: (quick: boolean) =>
      answerTo(api.POST("/api/v1/rpg/settings/model/test", { params: { query: { quick } }, body: choiceOf(form) })),
  });
  const failure = saving.error ?? trial.error ?? (trial.data?.ok === false ? trial.data : null);

  function edit(changes: Partial<Form>) {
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
        <Options
          legend="Who tells the story"
          options={providers(model)}
          chosen={form.provider}
          onChange={(provider) => edit(usualFor(provider))}
        />
      )}
      {form.provider === "endpoint" && <EndpointFields model={model} form={form} edit={edit} />}
      {form.provider === "gguf" && (
        <Field
          label="Path of the file"
          hint="On the machine where Lanthorn runs."
          required
          spellCheck={false}
          value={form.path}
          onChange={(path) => edit({ path })}
        />
      )}
      {form.provider !== "none" && (
        <Options legend="Mode" options={MODES} chosen={form.mode} onChange={(mode) => edit({ mode })} />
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
          {trial.data?.ok && `${trial.data.message} It took ${duration(trial.data.seconds * 1000)}.`}
        </p>
      </div>
      {trial.isPending && (
        <Waiting>
          {trial.variables
            ? "Waiting for the model to answer"
            : "The model is playing six turns, for two minutes at most"}
        </Waiting>
      )}
      {trial.data?.audition && (
        <Audition scored={trial.data.audition} mode={form.mode} onChoose={(mode) => setForm({ ...form, mode })} />
      )}
      {failure && <Trouble message={failure.message} />}
    </form>
  );
}
