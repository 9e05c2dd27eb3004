import type { Blueprint, BlueprintPreview, CharacterOptions, Fault, Picks } from "../types";

export const STEPS = ["Race", "Class", "Background", "Scores", "Choices", "Equipment", "Finish"] as const;

export type Step = (typeof STEPS)[number];

export interface StepProps {
  options: CharacterOptions;
  blueprint: Blueprint;
  preview: BlueprintPreview | undefined;
  change: (changes: Partial<Blueprint>) => void;
}

const STEP_OF_FIELD: Record<string, Step> = {
  race_id: "Race",
  class_id: "Class",
  levels: "Class",
  background_id: "Background",
  scores: "Scores",
  prepared: "Choices",
  kit: "Equipment",
  bought: "Equipment",
  gear: "Equipment",
};

/** Returns the step at which a fault can be fixed. */
export function stepOf({ key, level }: Fault): Step {
  return level ? "Choices" : (STEP_OF_FIELD[key.split(".")[0] ?? ""] ?? "Finish");
}

/** Returns the change to a blueprint that merges some picks into one level's. */
export function withPicks({ levels }: Blueprint, level: number, picks: Picks): Partial<Blueprint> {
  return {
    levels: levels.map((made, place) => (place + 1 === level ? { ...made, picks: { ...made.picks, ...picks } } : made)),
  };
}
