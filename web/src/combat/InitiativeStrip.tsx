import { useEffect, useRef } from "react";
import type { Fight } from "../api/types";
import { Token } from "../play/scene/Token";
import { singleClick } from "../ui/singleClick";
import { formatHealth, hasStats } from "./creatures";
import type { Creature } from "./types";
import "./InitiativeStrip.css";

const HEALTH_FRACTIONS = { unhurt: 1, hurt: 0.75, bloodied: 0.35, down: 0 };

interface Props {
  fight: Fight;
  creatures: Creature[];
  selectedId?: string;
  onChoose?: (creature: Creature) => void;
}

export function InitiativeStrip({ fight, creatures, selectedId, onChoose }: Props) {
  const strip = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const acting = strip.current?.querySelector<HTMLElement>('[aria-current="true"]');
    // Whoever has just gone stays half in sight, to show that there is more that way.
    if (acting) strip.current?.scrollTo({ left: acting.offsetLeft - acting.offsetWidth / 2 });
  }, [fight.turn]);

  return (
    <div className="initiative">
      <h2>
        Round <b>{fight.round}</b>
      </h2>
      <ol ref={strip} aria-label="Initiative">
        {creatures.map((each) => {
          const isHidden = hasStats(each) && each.is_hidden;
          const states = each.status === "dead" ? [] : [...(isHidden ? ["hidden"] : []), ...each.conditions];
          return (
            <li key={each.id} aria-label={each.name} aria-current={each.id === fight.turn} data-status={each.status}>
              <button aria-pressed={each.id === selectedId} {...singleClick(() => onChoose?.(each))}>
                <Token creature={each} isHidden={isHidden} />
                <strong>{each.name}</strong>
                <span title="Initiative">{fight.initiative[each.id]}</span>
                <small>
                  {formatHealth(each)} {states.length > 0 && <em>{states.join(", ")}</em>}
                </small>
                <progress
                  aria-hidden
                  data-health={each.health}
                  value={hasStats(each) ? each.hp / each.max_hp : HEALTH_FRACTIONS[each.health]}
                />
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
