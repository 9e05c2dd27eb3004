import { useMutation } from "@tanstack/react-query";
import { api, unwrap } from "../api/client";
import type { ModelSettings } from "../api/types";
import { Field } from "../ui/forms/fields";
import { ErrorMessage } from "../ui/messages";
import type { FormValues } from "./formValues";

interface Props {
  model: ModelSettings;
  form: FormValues;
  edit: (changes: Partial<FormValues>) => void;
}

/** The provider, address, key and model name of an endpoint. Nothing is sent there until a button asks. */
export function EndpointFields({ model, form, edit }: Props) {
  const preset = model.presets.find(({ key }) => key === form.preset);
  // A server of one's own may be on any machine. Another address for a hosted provider means another provider.
  const isOwnServer = preset !== undefined && !preset.needs_key;

  function choose(key: FormValues["preset"], baseUrl: string) {
    // A key typed for one endpoint must not be sent to another.
    edit(baseUrl === form.baseUrl ? { preset: key } : { preset: key, baseUrl, key: "", name: "" });
  }

  return (
    <>
      <div className="row" role="group" aria-label="Presets">
        {model.presets.map(({ key, label, base_url }) => (
          <button key={key} type="button" aria-pressed={key === form.preset} onClick={() => choose(key, base_url)}>
            {label}
          </button>
        ))}
        <button type="button" aria-pressed={!preset} onClick={() => preset && choose(null, "")}>
          Other
        </button>
      </div>
      <Field
        label="Base URL"
        hint={
          isOwnServer
            ? `Change it if ${preset.label} runs on another machine.`
            : "Pick a preset, or type an address. It usually ends in /v1."
        }
        type="url"
        required
        value={form.baseUrl}
        onChange={(baseUrl) => edit({ baseUrl, preset: isOwnServer ? form.preset : null })}
      />
      <Field
        label="API key"
        hint={keyHint(model, form)}
        type="password"
        autoComplete="off"
        value={form.key}
        onChange={(key) => edit({ key })}
      />
      <Field
        label="Model name"
        hint="Leave it empty and Lanthorn picks one from the endpoint’s list."
        spellCheck={false}
        autoCapitalize="none"
        value={form.name}
        onChange={(name) => edit({ name })}
      />
      <ListedModels key={form.baseUrl} form={form} edit={edit} />
    </>
  );
}

function keyHint(model: ModelSettings, { baseUrl, preset: key }: FormValues): string {
  if (model.has_key && model.base_url === baseUrl)
    return "A key is saved for this address. Leave this empty to keep it.";
  const preset = model.presets.find((each) => each.key === key);
  if (preset && !preset.needs_key) return `${preset.label} needs none.`;
  const otherwise = preset?.base_url === baseUrl ? ` Leave it empty if ${preset.key_variable} is set there.` : "";
  return `It is kept where Lanthorn runs, and never shown again.${otherwise}`;
}

function ListedModels({ form, edit }: Omit<Props, "model">) {
  const body = { preset: form.preset ?? null, base_url: form.baseUrl, api_key: form.key };
  const listing = useMutation({ mutationFn: () => unwrap(api.POST("/api/v1/rpg/settings/model/list", { body })) });
  const names = listing.data?.items ?? [];

  return (
    <>
      <div className="row">
        <button type="button" disabled={!form.baseUrl.trim() || listing.isPending} onClick={() => listing.mutate()}>
          {listing.isPending ? "Asking the endpoint…" : "List its models"}
        </button>
        {names.length > 0 && (
          <select
            aria-label="Listed models"
            value={names.includes(form.name) ? form.name : ""}
            onChange={(event) => edit({ name: event.target.value })}
          >
            <option value="">Choose one</option>
            {names.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
      </div>
      {listing.data?.total === 0 && (
        <ErrorMessage message="It lists no chat model. Load one there, or type its name." />
      )}
      {listing.error && <ErrorMessage message={listing.error.message} />}
    </>
  );
}
