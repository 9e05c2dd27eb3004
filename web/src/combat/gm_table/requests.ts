import { queryOptions, useMutation, useQueryClient } from "@tanstack/react-query";
import { api, unwrap, writeParams } from "../../api/client";
import type { Battlefield, Schemas, TurnRequest } from "../../api/types";
import { tableQuery, useTableWrite } from "../requests";
import type { Send } from "../types";

export type Invite = Schemas["Invite"];
export type PaperHero = Schemas["NewPaperHero"];

const AT = "/api/v1/rpg/campaigns/{campaign_id}";

/** Makes moves with no narration, as at a human GM's table. */
export function useMakeMove(campaignId: string) {
  const moving = useTableWrite(campaignId, async (params, { action, move, input }: TurnRequest): Promise<unknown> => {
    if (action) return unwrap(api.POST(`${AT}/actions`, { params, body: { action } }));
    if (move) return unwrap(api.POST(`${AT}/moves`, { params, body: { move, play_npcs: move.do === "end_turn" } }));
    return unwrap(api.POST(`${AT}/answers`, { params, body: { answer: input, play_npcs: true } }));
  });
  const onSend: Send = (request) => moving.mutate(request);
  return { moving, canSend: !moving.isPending, onSend };
}

/** Redraws the map of the fight that is on. Quick strokes are sent one after another, in order. */
export function useRedrawMap(campaign_id: string) {
  const cache = useQueryClient();
  const { queryKey } = tableQuery(campaign_id);
  return useMutation({
    scope: { id: `redrawing ${campaign_id}` },
    mutationFn: (body: Battlefield) =>
      unwrap(api.PUT(`${AT}/encounters/current/ground`, { params: writeParams({ campaign_id }), body })),
    onSettled: () => cache.invalidateQueries({ queryKey }),
  });
}

export function useRollDice(campaignId: string) {
  return useTableWrite(campaignId, (params, body: Schemas["TableRoll"]) =>
    unwrap(api.POST(`${AT}/rolls`, { params, body })),
  );
}

/** Takes back the last change, unless someone has played on meanwhile. */
export function useUndoLastChange(campaignId: string) {
  return useTableWrite(campaignId, (params, body: Schemas["UndoRequest"]) =>
    unwrap(api.POST(`${AT}/undo`, { params, body })),
  );
}

/** Sends a player's message or request to the table's log. */
export function useMessageGm(campaignId: string) {
  return useTableWrite(campaignId, (params, body: TurnRequest) => unwrap(api.POST(`${AT}/turns`, { params, body })));
}

export function useDeclineRest(campaignId: string) {
  return useTableWrite(campaignId, (params) => unwrap(api.DELETE(`${AT}/rest-requests`, { params })));
}

/** Has the whole party rest, or for a player asks the game master for that. */
export function useRest(campaignId: string) {
  return useTableWrite(campaignId, (params, length: "short" | "long") =>
    unwrap(api.POST(`${AT}/rests`, { params, body: { length } })),
  );
}

/** Adds a hero on paper, or with an id changes the name and the numbers of one. */
export function useSavePaperHero(campaignId: string, hero_id?: string) {
  return useTableWrite(campaignId, ({ path, header }, body: PaperHero) =>
    unwrap(
      hero_id
        ? api.PUT(`${AT}/party/{hero_id}`, { params: { path: { ...path, hero_id }, header }, body })
        : api.POST(`${AT}/party`, { params: { path, header }, body }),
    ),
  );
}

export function useRemovePaperHero(campaignId: string) {
  return useTableWrite(campaignId, ({ path, header }, hero_id: string) =>
    unwrap(api.DELETE(`${AT}/party/{hero_id}`, { params: { path: { ...path, hero_id }, header } })),
  );
}

/** Fetches the active invites, and the addresses at which other devices can reach this server. */
export function invitesQuery(campaign_id: string) {
  return queryOptions({
    queryKey: ["invites", campaign_id],
    queryFn: () => unwrap(api.GET(`${AT}/invites`, { params: { path: { campaign_id } } })),
  });
}

/** Makes an invite for a hero or for the player screen, or revokes one. */
export function useChangeInvite(campaign_id: string) {
  const cache = useQueryClient();
  return useMutation({
    mutationFn: (wish: { hero_id: string | null } | { invite_id: string }): Promise<unknown> =>
      "invite_id" in wish
        ? unwrap(api.DELETE(`${AT}/invites/{invite_id}`, { params: writeParams({ campaign_id, ...wish }) }))
        : unwrap(api.POST(`${AT}/invites`, { params: writeParams({ campaign_id }), body: wish })),
    onSettled: () => cache.invalidateQueries(invitesQuery(campaign_id)),
  });
}
