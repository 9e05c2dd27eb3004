import type { Fight } from "../api/types";
import { Creatures } from "../play/scene/Creatures";
import { healthOf, isKnown } from "./creatures";
import type { Piece } from "./types";

/** All that the viewer knows of one creature. */
export function Inspector({ piece, fight }: { piece: Piece; fight?: Fight }) {
  if (isKnown(piece)) return <Creatures creatures={[piece]} fight={fight} />;
  return (
    <p>
      <strong>{piece.name}</strong> is {[healthOf(piece), ...piece.conditions].join(", ")}.
    </p>
  );
}
