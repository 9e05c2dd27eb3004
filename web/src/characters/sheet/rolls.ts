import { useMutation, useQueryClient } from "@tanstack/react-query";
import { api, keyHeader, unwrap } from "../../api/client";
import type { RollCard } from "../../api/types";
import { historyQuery } from "../../play/turnHistory";
import type { Character } from "../types";

export type RollMode = "normal" | "advantage" | "disadvantage";

const D20 = { normal: "1d20", advantage: "2d20kh1", disadvantage: "2d20kl1" };

/** Adds a source of advantage or disadvantage to a roll. The two cancel, and damage has neither. */
export function applyRollMode(roll: string, edge: RollMode): string {
  const die = Object.values(D20).find((each) => roll.startsWith(each));
  if (!die || edge === "normal") return roll;
  return roll.replace(die, die === D20.normal || die === D20[edge] ? D20[edge] : D20.normal);
}

/** Rolls for a character. A hero's roll uses the campaign's dice and is logged; anyone else's uses fresh dice. */
export function useRoll({ id, name, campaign_id }: Character) {
  const cache = useQueryClient();
  return useMutation({
    mutationFn: async ({ label, expression }: { label: string; expression: string }): Promise<RollCard[]> => {
      if (campaign_id) {
        const params = { path: { campaign_id }, header: keyHeader() };
        const body = { input: `/roll ${expression} # ${name}: ${label}`, character_ids: [id] };
        const turn = await unwrap(api.POST("/api/v1/rpg/campaigns/{campaign_id}/turns", { params, body }));
        void cache.invalidateQueries(historyQuery(campaign_id));
        if (turn.error) throw new Error(turn.error.message);
        return turn.cards;
      }
      const rolled = await unwrap(api.POST("/api/v1/rpg/rolls", { body: { expression } }));
      return [
        {
          ...rolled,
          kind: "roll",
          actor: null,
          title: label,
          modifiers: [],
          against: null,
          outcome: null,
          notes: [],
          shown: [],
          rule: null,
        },
      ];
    },
  });
}
