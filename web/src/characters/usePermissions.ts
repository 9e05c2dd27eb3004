import { useQuery } from "@tanstack/react-query";
import { identityQuery } from "../api/queries";
import type { CharacterSummary } from "./types";

/** Says what the signed-in user may do, with one character or in general. The server enforces the permissions. */
export function usePermissions(character?: CharacterSummary) {
  const identity = useQuery({ ...identityQuery, enabled: false }).data;
  const isGm = identity?.scopes.includes("rpg.sessions.manage") ?? false;
  const isPlayer = identity?.scopes.includes("rpg.play") ?? false;
  const isOwn = ({ id, player }: Pick<CharacterSummary, "id" | "player">) =>
    identity?.hero_id ? id === identity.hero_id : !player || player === identity?.user;
  const mayPlay = (hero?: Pick<CharacterSummary, "id" | "player">) => isGm || (isPlayer && (!hero || isOwn(hero)));
  const canChange = mayPlay(character);
  return {
    isGm,
    mayPlay,
    canChange,
    /** In a campaign only the GM may restore, remove, write homebrew or grant an unearned level. */
    canRewrite: character?.campaign_id ? isGm : canChange,
    canKeepOwn: (isGm || isPlayer) && !identity?.campaign_id,
  };
}
