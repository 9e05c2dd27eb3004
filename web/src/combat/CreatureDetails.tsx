import type { Fight } from "../api/types";
import { Creatures } from "../play/scene/Creatures";
import { formatHealth, hasStats } from "./creatures";
import type { Creature } from "./types";

export function CreatureDetails({ creature, fight }: { creature: Creature; fight?: Fight }) {
  if (hasStats(creature)) return <Creatures creatures={[creature]} fight={fight} />;
  return (
    <p>
      <strong>{creature.name}</strong> is {[formatHealth(creature), ...creature.conditions].join(", ")}.
    </p>
  );
}
