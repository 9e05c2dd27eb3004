import { useQuery } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { routes } from "../app/routes";
import type { Combatant, OfferedAction } from "../api/types";
import { rosterQuery } from "../characters/queries";

export const LEVEL_UP = "level-up";

/**
 * Returns the offered actions for the page, and a way to open a hero's level up page. Played as a turn, the level up
 * action would make the choices without asking. It is for the first of `heroes` who has earned a level.
 */
export function useLevelUpAction(campaignId: string, offered: OfferedAction[], heroes: Combatant[]) {
  const [, navigate] = useLocation();
  const enabled = heroes.length > 1 && offered.some(({ id }) => id === LEVEL_UP);
  // The key extends the scene's, so refreshing the scene refreshes this too.
  const roster = useQuery({ ...rosterQuery(campaignId), queryKey: ["scene", campaignId, "roster"], enabled }).data;
  const hasEarned = ({ id }: Combatant) => roster?.items.some((each) => each.id === id && each.has_earned_a_level);
  const hero = heroes.find(hasEarned) ?? heroes[0];
  return {
    actions: offered.map((each) => (each.id === LEVEL_UP ? { ...each, detail: "See your choices" } : each)),
    openChoices: () => navigate(hero ? routes.levelUpFromPlay(campaignId, hero.id) : routes.heroes(campaignId)),
  };
}
