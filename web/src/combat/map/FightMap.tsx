import type { ReactNode } from "react";
import type { Fight } from "../../api/types";
import type { Creature } from "../types";
import { BattleGrid, type MapMode } from "./BattleGrid";
import { GridlessMap } from "./GridlessMap";

interface Props {
  fight: Fight;
  creatures: Creature[];
  selectedId?: string;
  use?: MapMode;
  onChoose?: (creature: Creature) => void;
  /** Content to show over the map. */
  children?: ReactNode;
}

/** Shows a fight on its grid, or in two rows if it has none. */
export function FightMap({ fight: { battlefield, zones, turn }, use, onChoose, children, ...shown }: Props) {
  return (
    <div className="stage">
      {battlefield.has_grid ? (
        <BattleGrid label="Battle grid" ground={battlefield} zones={zones} actingId={turn} {...shown} {...use} />
      ) : (
        <GridlessMap image={battlefield.image} actingId={turn} badges={use?.badges} onChoose={onChoose} {...shown} />
      )}
      {children}
    </div>
  );
}
