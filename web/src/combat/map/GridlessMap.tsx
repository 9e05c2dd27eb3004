import { Token } from "../../play/scene/Token";
import { pressedOnce } from "../../ui/singleClick";
import { healthOf, isKnown } from "../creatures";
import type { Piece } from "../types";
import type { MapUse } from "./BattleGrid";
import { usePicture } from "./mapImages";
import "./GridlessMap.css";

interface Props extends Pick<MapUse, "badges"> {
  image: string | null;
  creatures: Piece[];
  actingId: string | null;
  selectedId?: string;
  onChoose?: (piece: Piece) => void;
}

/** A fight with no grid: the two sides, facing each other across any picture of the place. */
export function Lineup({ image, creatures, actingId, selectedId, badges, onChoose }: Props) {
  const picture = usePicture(image);
  const side = (wanted: Piece["side"], name: string) => (
    <div role="group" aria-label={name}>
      {creatures
        .filter((each) => each.side === wanted)
        .map((each) => (
          <button
            key={each.id}
            aria-pressed={each.id === selectedId}
            data-marked={badges?.[each.id] !== undefined}
            {...pressedOnce(() => onChoose?.(each))}
          >
            <Token creature={each} isActing={each.id === actingId} isHidden={isKnown(each) && each.is_hidden} />
            <strong>{each.name}</strong>
            <small>{[healthOf(each), badges?.[each.id]].filter(Boolean).join(" · ")}</small>
          </button>
        ))}
    </div>
  );
  return (
    <div className="lineup">
      {picture && <img src={picture} alt="" />}
      {side("foes", "The foes")}
      {side("party", "The party")}
    </div>
  );
}
