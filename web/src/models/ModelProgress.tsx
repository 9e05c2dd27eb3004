import { Link } from "wouter";
import { routes } from "../app/routes";
import { isPreparing } from "../api/queries";
import type { ModelSettings } from "../api/types";
import { formatBytes } from "../ui/format";
import { Banner } from "../ui/messages";

const STAGES: Partial<Record<ModelSettings["state"], string>> = {
  downloading: "Downloading the model",
  converting: "Converting the model",
  loading: "Loading the model",
};

/** Shows the model's progress towards being ready, or why it failed. It renders nothing once the model is ready. */
export function ModelProgress({ model }: { model: ModelSettings }) {
  const { state, done, total } = model;
  if (state === "failed") {
    return (
      <Banner about="Model">
        <span role="alert">The model is not ready. {model.error}</span>
        {model.chosen && <Link href={routes.settings}>Try again in Settings</Link>}
      </Banner>
    );
  }
  // An endpoint is ready in a moment, and a banner for it would only make the page jump.
  if (!isPreparing(model) || model.provider === "endpoint") return null;
  return (
    <Banner about="Model">
      <span role="status">{STAGES[state]}. You can play meanwhile.</span>
      <progress aria-label={STAGES[state]} {...(total > 0 && { value: done, max: total })} />
      {state === "downloading" && total > 0 && (
        <span>
          {formatBytes(done)} of {formatBytes(total)}
        </span>
      )}
    </Banner>
  );
}
