import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { routes } from "../../app/routes";
import { FIFTH_EDITION, type Combatant, type Scene } from "../../api/types";
import { characterQuery } from "../../characters/queries";
import { formatModifier } from "../../ui/format";
import { Creatures } from "./Creatures";
import { SceneMemories } from "./SceneMemories";
import { SessionLinks } from "./StoryProgress";
import "./panels.css";

interface Props {
  campaignId: string;
  scene: Scene;
  /** The hero whom this browser plays. */
  hero: Combatant | undefined;
  lastTurnId: string | undefined;
  /** The party's other moves, or what a system other than 5e has in place of a party. */
  children: ReactNode;
}

/** The side panel with the party's state, a summary of the player's hero, and the memories. */
export function PartyPanel({ campaignId, scene, hero, lastTurnId, children }: Props) {
  const party = scene.creatures.filter(({ side, is_character }) => side === "party" && is_character);
  const allies = scene.creatures.filter(({ side, is_character }) => side === "party" && !is_character);
  // The first memory of a place only repeats what the place panel says.
  const memories = scene.memories.filter(({ text }) => !(scene.place?.summary && text.endsWith(scene.place.summary)));
  return (
    <aside className="scene party-panel" aria-label="Party and memories">
      {scene.adapter_key === FIFTH_EDITION && (
        <section aria-label="Party">
          <h2>Party</h2>
          {party.length > 0 && <Creatures creatures={party} />}
          {hero ? (
            <HeroSummary campaignId={campaignId} hero={hero} />
          ) : (
            <p className="soft">
              Nobody has joined yet. <Link href={routes.heroes(campaignId)}>Add a hero</Link>
            </p>
          )}
          {allies.length > 0 && <Creatures creatures={allies} />}
        </section>
      )}
      {children}
      <SceneMemories campaignId={campaignId} here={memories} waiting={scene.memories_waiting} />
      <SessionLinks campaignId={campaignId} lastTurnId={lastTurnId} />
    </aside>
  );
}

/** Shows the parts of a sheet that matter between fights. A hero with no sheet appears only in the party list. */
function HeroSummary({ campaignId, hero: { id, name } }: { campaignId: string; hero: Combatant }) {
  const whose = { id, campaign_id: campaignId };
  // The key extends the scene's, so refreshing the scene refreshes this too.
  const queryKey = ["scene", campaignId, "hero", id];
  const character = useQuery({ ...characterQuery(whose), queryKey, refetchInterval: false }).data;
  if (!character) return null;
  const { abilities, purse, xp, next_level_xp, gear } = character.sheet;
  const carried = gear.filter(({ quantity }) => quantity > 0);

  return (
    <div className="glance">
      <dl className="modifiers">
        {abilities.map((ability) => (
          <div key={ability.id}>
            <dt title={ability.name}>{ability.id}</dt>
            <dd>{formatModifier(ability.modifier)}</dd>
          </div>
        ))}
      </dl>
      <p className="row">
        <span>{purse}</span>
        <span>{[xp, next_level_xp].flatMap((each) => each?.toLocaleString() ?? []).join(" of ")} XP</span>
      </p>
      <details>
        <summary>Carrying</summary>
        <p className="soft">
          {carried.map((line) => (line.quantity > 1 ? `${line.name} ×${line.quantity}` : line.name)).join(", ") ||
            "Nothing"}
        </p>
      </details>
      <p className="row">
        <Link href={routes.character(whose)}>{name}’s sheet</Link>
        {character.has_earned_a_level && <span className="tag earned">a level is earned</span>}
      </p>
    </div>
  );
}
