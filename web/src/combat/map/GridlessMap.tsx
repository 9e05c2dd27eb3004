import { Token } from "../../play/scene/Token";
import { singleClick } from "../../ui/singleClick";
import { formatHealth, hasStats } from "../creatures";
import type { Creature } from "../types";
import type { MapMode } from "./BattleGrid";
import { useMapImage } from "./mapImages";
import "./GridlessMap.css";

interface Props extends Pick<MapMode, "badges"> {
  image: string | null;
  creatures: Creature[];
  actingId: string | null;
  selectedId?: string;
  onChoose?: (creature: Creature) => void;
}

/** Shows a fight with no grid as two facing rows, over any image of the place. */
export function GridlessMap({ image, creatures, actingId, selectedId, badges, onChoose }: Props) {
  const picture = useMapImage(image);
  const side = (wanted: Creature["side"], name: string) => (
    <div role="group" aria-label={name}>
      {creatures
        .filter((each) => each.side === wanted)
        .map((each) => (
          <button
            key={each.id}
            aria-pressed={each.id === selectedId}
            data-marked={badges?.[each.id] !== undefined}
            {...singleClick(() => onChoose?.(each))}
          >
            <Token creature={each} isActing={each.id === actingId} isHidden={hasStats(each) && each.is_hidden} />
            <strong>{each.name}</strong>
            <small>{[formatHealth(each), badges?.[each.id]].filter(Boolean).join(" · ")}</small>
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
