import { useState } from "react";
import type { Scene } from "../api/types";
import { loadStored, saveStored } from "../ui/storage";

/** Tracks which of the user's playable heroes this browser plays. Until one is chosen it is the first. */
export function useActingHero(campaignId: string, scene: Scene) {
  const [chosenId, setChosenId] = useState(() => loadStored(`actor:${campaignId}`));
  const party = scene.own_hero_ids.flatMap((id) => scene.creatures.filter((creature) => creature.id === id));
  const first = scene.creatures.find(({ side, is_character }) => side === "party" && is_character);
  const chosen = party.find(({ id }) => id === chosenId);

  function choose(id: string) {
    setChosenId(id);
    saveStored(`actor:${campaignId}`, id);
  }

  return { party, hero: chosen ?? party[0] ?? first, character_ids: chosen ? [chosen.id] : [], choose };
}

/** Chooses the hero who acts next, when the user plays more than one. */
export function HeroPicker({ actor: { party, hero, choose } }: { actor: ReturnType<typeof useActingHero> }) {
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
