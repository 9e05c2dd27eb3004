import type { ModelChoice, ModelSettings } from "../api/types";

export type Provider = ModelSettings["provider"];

/** The values of the model form. Each provider's fields are kept while another provider is selected. */
export interface FormValues {
  provider: Provider;
  mode: ModelSettings["mode"];
  /** Whose API the endpoint speaks. With none, the server recognises it by its address. */
  preset: ModelSettings["preset"];
  baseUrl: string;
  key: string;
  name: string;
  path: string;
}

/** Returns the form's initial values, from the current settings. The server never sends the key back. */
export function formOf({ provider, mode, preset, base_url, name }: ModelSettings): FormValues {
  return {
    provider,
    mode,
    preset,
    baseUrl: base_url ?? "",
    key: "",
    name: provider === "endpoint" ? (name ?? "") : "",
    path: provider === "gguf" ? (name ?? "") : "",
  };
}

/** A provider, with the mode that usually suits it. */
export function defaultsFor(provider: Provider): Pick<FormValues, "provider" | "mode"> {
  return { provider, mode: provider === "endpoint" ? "freeform" : "guided" };
}

/** Builds the request, with only the fields that the chosen provider takes. The server reads a blank one as absent. */
export function choiceOf({ provider, mode, preset, baseUrl, key, name, path }: FormValues): ModelChoice {
  switch (provider) {
    case "none":
      return { provider };
    case "local":
      return { provider, mode };
    case "gguf":
      return { provider, mode, name: path };
    case "endpoint":
      return { provider, mode, name, preset: preset ?? null, base_url: baseUrl, api_key: key };
  }
}
