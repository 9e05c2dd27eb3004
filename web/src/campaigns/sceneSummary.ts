import type { Scene } from "../api/types";

/** Who is in the party and where they are, such as `Jory Pell · The Causeway`. */
export function summariseScene(scene: Scene | undefined): string {
  const party = scene?.creatures.filter(({ side }) => side === "party").map(({ name }) => name);
  const facts = [scene?.place?.name, scene?.fight && `in round ${scene.fight.round} of a fight`].filter(Boolean);
  return [party?.join(", "), facts.join(", ")].filter(Boolean).join(" · ");
}
