import { useState } from "react";
import { FIFTH_EDITION, type Combatant, type Scene } from "../api/types";
import { GameClock } from "./scene/GameClock";
import { optionsOf } from "../ui/forms/fields";
import { isUnderWay, type TurnAttempt } from "./turnAttempt";

type Pane = "story" | "place" | "party" | "fight";

/**
 * Tracks the pane that a narrow window shows. It opens on any fight in progress, and returns to the story when the
 * fight ends, or when a turn fails, since the story shows the reason.
 */
export function usePane({ fight }: Scene, attempts: TurnAttempt[]) {
  const [chosen, show] = useState<Pane>(fight ? "fight" : "story");
  const trouble = attempts.find((attempt) => !isUnderWay(attempt));
  const [seen, see] = useState<TurnAttempt>();
  if (trouble && trouble !== seen) {
    see(trouble);
    show("story");
  }
  if (chosen !== "story" && (chosen === "fight") !== (fight !== null)) show("story");
  return [chosen, show] as const;
}

interface Props {
  scene: Scene;
  hero: Combatant | undefined;
  shown: Pane;
  onShow: (pane: Pane) => void;
}

/** Switches panes in a narrow window, and shows the time and the hit points that would otherwise be hidden. */
export function PaneSwitch({ scene, hero, shown, onShow }: Props) {
  const party = scene.adapter_key === FIFTH_EDITION ? "Party" : "Sheets";
  const panes: [Pane, string][] = scene.fight
    ? optionsOf({ story: "Story", fight: "Fight" })
    : optionsOf({ story: "Story", place: "Scene", party });
  return (
    <nav className="pane-switch" aria-label="Panes">
      {panes.map(([pane, name]) => (
        <button key={pane} aria-pressed={pane === shown} onClick={() => onShow(pane)}>
          {name}
        </button>
      ))}
      <small>
        <GameClock time={scene.time} />
        {hero && <span>{`${hero.hp}/${hero.max_hp} hp`}</span>}
      </small>
    </nav>
  );
}
