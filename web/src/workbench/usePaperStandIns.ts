import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { sceneQuery } from "../api/queries";
import { useStoredState } from "../ui/hooks/useStoredState";
import type { StandIn } from "./StandIns";

/** Tracks the class and level of each living hero on paper: from the open odds, or else as they were last given. */
export function usePaperStandIns(campaignId: string, weighed: StandIn[]) {
  const creatures = useQuery(sceneQuery(campaignId)).data?.creatures ?? [];
  const [kept, keep] = useStoredState<StandIn[]>(`stand-ins:${campaignId}`);
  const [edits, setEdits] = useState<StandIn[]>([]);
  const known = [...edits, ...weighed, ...(kept ?? [])];
  const heroes = creatures
    .filter(({ is_on_paper, status }) => is_on_paper && status !== "dead")
    .map(({ id, name }) => ({ id, name, standIn: known.find(({ hero_id }) => hero_id === id) }));

  function onChange(standIn: StandIn) {
    const withIt = (list: StandIn[]) => [standIn, ...list.filter(({ hero_id }) => hero_id !== standIn.hero_id)];
    setEdits(withIt(edits));
    keep(withIt(kept ?? []));
  }

  const standIns = heroes.flatMap(({ standIn }) => (standIn?.class_id ? [standIn] : []));
  return { heroes, standIns, isChanged: edits.length > 0, onChange };
}
