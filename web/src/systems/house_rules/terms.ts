import { formatOutcome } from "../../play/story/Rolls";
import { formatBand } from "../terms";
import { formatModifier, pluralise } from "../../ui/format";
import type { Effect, HouseRule } from "./requests";

/** The scopes of a house rule, narrowest first. The narrowest rule wins. */
export const SCOPES: Record<HouseRule["scope"], string> = {
  one_time: "One use",
  scene: "This scene",
  story: "This story",
  universe: "The whole campaign",
};

export const EFFECTS: { label: string; start: Effect; isFifthEditionOnly?: true }[] = [
  { label: "A bonus or a penalty", start: { kind: "check_bonus", value: 1 } },
  { label: "Advantage", start: { kind: "advantage" } },
  { label: "Disadvantage", start: { kind: "disadvantage" } },
  { label: "Other dice", start: { kind: "dice_formula", value: "" } },
  { label: "Moved outcomes", start: { kind: "outcome_bands", value: 1 } },
  { label: "Maximum critical damage", start: { kind: "max_critical_damage", value: true }, isFifthEditionOnly: true },
  { label: "Potions as a bonus action", start: { kind: "potion_bonus_action" }, isFifthEditionOnly: true },
  { label: "Flanking", start: { kind: "flanking", value: "advantage" }, isFifthEditionOnly: true },
  {
    label: "Other rest lengths",
    start: { kind: "rest_lengths", value: { short: 8, long: 168 } },
    isFifthEditionOnly: true,
  },
];

export function isFifthEditionOnly({ kind }: Effect): boolean {
  return EFFECTS.some((each) => each.start.kind === kind && each.isFifthEditionOnly);
}

export function describeEffect(effect: Effect): string {
  const some = ("applies_to" in effect && effect.applies_to?.join(", ")) || "every check";
  switch (effect.kind) {
    case "check_bonus":
      return `${formatModifier(effect.value)} on ${some}`;
    case "advantage":
      return `Advantage on ${some}`;
    case "disadvantage":
      return `Disadvantage on ${some}`;
    case "dice_formula":
      return `Roll ${effect.value || "other dice"} on ${some}`;
    case "outcome_bands":
      return typeof effect.value === "number"
        ? `Outcomes are ${Math.abs(effect.value)} ${effect.value < 0 ? "easier" : "harder"} to reach on ${some}`
        : `On ${some}: ${effect.value.map((band) => `${formatOutcome(band.name)} at ${formatBand(band)}`).join("; ")}`;
    case "max_critical_damage":
      return `On a critical hit, ${effect.value === "half" ? "the dice of a plain hit" : "all dice"} show their highest`;
    case "potion_bonus_action":
      return "Drinking a potion is a bonus action";
    case "flanking":
      return `Flanking gives ${typeof effect.value === "number" ? formatModifier(effect.value) : "advantage"}`;
    case "rest_lengths": {
      const { short = 1, long = 8 } = effect.value;
      return `A short rest takes ${pluralise(short, "hour")}, and a long one ${pluralise(long, "hour")}`;
    }
  }
}
