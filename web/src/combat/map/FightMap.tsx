import type { ReactNode } from "react";
import type { Fight } from "../../api/types";
import type { Piece } from "../types";
import { BattleGrid, type MapUse } from "./BattleGrid";
import { Lineup } from "./GridlessMap";

interface Props {
  fight: Fight;
  creatures: Piece[];
  selectedId?: string;
  use?: MapUse;
  onChoose?: (piece: Piece) => void;
  /** What lies over it. */
  children?: ReactNode;
}

/** Where a fight is: on its grid, or with none in two lines. */
export function Stage({ fight: { battlefield, zones, turn }, use, onChoose, children, ...shown }: Props) {
  return (
    <div className="stage">
      {battlefield.has_grid ? (
        <BattleGrid label="Battle grid" ground={battlefield} zones={zones} actingId={turn} {...shown} {...use} />
      ) : (
        <Lineup image={battlefield.image} actingId={turn} badges={use?.badges} onChoose={onChoose} {...shown} />
      )}
      {children}
    </div>
  );
}
