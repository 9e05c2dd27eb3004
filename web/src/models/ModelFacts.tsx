import type { ModelSettings } from "../api/types";

interface Props {
  about: Pick<ModelSettings, "preset" | "window" | "price">;
  presets: ModelSettings["presets"];
}

const DOLLARS = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD", maximumFractionDigits: 3 });

/** Says whatever is known of a model's provider, context window and price. */
export function ModelFacts({ about: { preset, window: tokens, price }, presets }: Props) {
  const label = presets.find(({ key }) => key === preset)?.label;
  const facts = [
    label && `The provider is ${label}.`,
    tokens && `The model’s context holds ${tokens.toLocaleString()} tokens.`,
    price &&
      `A million tokens cost ${DOLLARS.format(price.input)} to read, ${DOLLARS.format(price.cached_input)} from the ` +
        `cache, and ${DOLLARS.format(price.output)} to write.`,
  ].filter(Boolean);
  return facts.length > 0 && <p className="soft">{facts.join(" ")}</p>;
}
