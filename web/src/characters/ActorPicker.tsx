import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Scene } from "../api/types";
import { load, save } from "../saved";
import { rosterQuery } from "./reading";
import { useRights } from "./rights";

/** Which hero this browser plays, of those that the user may. Until one is chosen it is the first. */
export function useActor(campaignId: string, scene: Scene) {
  const [chosenId, setChosenId] = useState(() => load(`actor:${campaignId}`));
  const { mayPlay } = useRights();
  const heroes = scene.creatures.filter(
    ({ side, is_character, is_npc }) => side === "party" && is_character && !is_npc,
  );
  const roster = useQuery({ ...rosterQuery(campaignId), enabled: heroes.length > 1 }).data?.items;
  const party = heroes.filter(({ id }) => mayPlay(roster?.find((each) => each.id === id)));
  const chosen = party.find(({ id }) => id === chosenId);

  function choose(id: string) {
    setChosenId(id);
    save(`actor:${campaignId}`, id);
  }

  return { party, hero: chosen ?? party[0] ?? heroes[0], character_ids: chosen ? [chosen.id] : [], choose };
}

/** Who acts next, where the user plays more than one hero. */
export function ActorPicker({ actor: { party, hero, choose } }: { actor: ReturnType<typeof useActor> }) {
  if (party.length < 2) return null;
  return (
    <label className="actor-picker">
      Acting{" "}
      <select value={hero?.id} onChange={(event) => choose(event.target.value)}>
        {party.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
