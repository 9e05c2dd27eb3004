import { useState } from "react";
import { useScope } from "../api/useScope";
import { FightView, type FightProps } from "./FightView";
import { CreatureDetails } from "./CreatureDetails";
import { everyoneIn } from "./creatures";
import { CombatToolbar } from "./CombatToolbar";
import type { LogLine } from "./types";
import "./PlayerFightView.css";

interface Props extends FightProps {
  /** The latest log line, for layouts with no log beside the map. */
  latest: LogLine | undefined;
}

/** A player's view of a fight, in which pressing a creature shows what they know about it. */
export function PlayerFightView({ latest, ...table }: Props) {
  const { campaignId, scene, fight, canSend, onSend } = table;
  const mayPlay = useScope("rpg.play");
  const [selectedId, select] = useState<string>();
  const selected = everyoneIn(scene).find(({ id }) => id === selectedId);
  const overlay = selected && (
    <aside className="inspected card" aria-label={`About ${selected.name}`}>
      <CreatureDetails creature={selected} fight={fight} />
      <button className="plain" onClick={() => select(undefined)}>
        Close
      </button>
    </aside>
  );

  return (
    <FightView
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
        <CombatToolbar
          {...{ campaignId, scene, canSend }}
          heroId={undefined}
          onMake={(move, label) => onSend({ move }, label)}
        />
      )}
    </FightView>
  );
}
