import { useState } from "react";
import { useScope } from "../api/useScope";
import { Arena, type InAFight } from "./FightView";
import { Inspector } from "./CreatureDetails";
import { everyoneIn } from "./creatures";
import { PlayBar } from "./CombatToolbar";
import type { Happening } from "./types";
import "./PlayerFightView.css";

interface Props extends InAFight {
  /** What has just happened, where nothing beside the map tells it. */
  latest: Happening | undefined;
}

/** A fight as a player has it: a press on a creature shows what they know of it. */
export function PlayersArena({ latest, ...table }: Props) {
  const { campaignId, scene, fight, canSend, onSend } = table;
  const mayPlay = useScope("rpg.play");
  const [selectedId, select] = useState<string>();
  const selected = everyoneIn(scene).find(({ id }) => id === selectedId);
  const overlay = selected && (
    <aside className="inspected card" aria-label={`About ${selected.name}`}>
      <Inspector piece={selected} fight={fight} />
      <button className="plain" onClick={() => select(undefined)}>
        Close
      </button>
    </aside>
  );

  return (
    <Arena
      {...table}
      selectedId={selectedId}
      onSelect={({ id }) => select(id === selectedId ? undefined : id)}
      overlay={overlay}
    >
      {latest && (
        <p key={latest.sequence} className="latest" tabIndex={0} role="note" aria-label="What has just happened">
          {latest.lines.join(" ") || latest.rolls.map(({ title, total }) => `${title}: ${total}.`).join(" ")}
        </p>
      )}
      {mayPlay && (
        <PlayBar
          {...{ campaignId, scene, canSend }}
          heroId={undefined}
          onMake={(move, label) => onSend({ move }, label)}
        />
      )}
    </Arena>
  );
}
