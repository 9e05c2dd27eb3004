import { queryOptions } from "@tanstack/react-query";
import { api, keyHeader, unwrap } from "../api/client";
import type { Schemas } from "../api/types";
import { indexingPollInterval } from "./bookRequests";

export type PackRef = Schemas["Ref-Input"];

/** The campaign or session that a list of rules packs belongs to. */
export type PackOwner = { campaign_id: string } | { session_id: string };

const OF_CAMPAIGN = "/api/v1/rpg/campaigns/{campaign_id}/rules-packs";
const OF_SESSION = "/api/v1/rpg/sessions/{session_id}/rules-packs";

/** Fetches a list of rules packs, polling while any of its books is being indexed. */
export function packsQuery(packOwner: PackOwner) {
  return queryOptions({
    queryKey: ["library", "packs", packOwner],
    queryFn: () => read(packOwner),
    refetchInterval: ({ state }) =>
      indexingPollInterval(state.data?.skipped.some(({ reason }) => reason === "processing")),
  });
}

/** Edits the latest list of rules packs. Refs to deleted sources are dropped, since the server would refuse them. */
export async function editPacks(packOwner: PackOwner, edit: (refs: PackRef[]) => PackRef[]): Promise<unknown> {
  const { refs, skipped, version } = await read(packOwner);
  const gone = skipped.filter(({ reason }) => reason === "missing").map(({ source_id }) => source_id);
  const body = { expected_version: version, refs: edit(refs.filter((ref) => !gone.includes(ref.source_id))) };
  return "session_id" in packOwner
    ? unwrap(api.PUT(OF_SESSION, { params: { path: packOwner, header: keyHeader() }, body }))
    : unwrap(api.PUT(OF_CAMPAIGN, { params: { path: packOwner, header: keyHeader() }, body }));
}

function read(packOwner: PackOwner) {
  return "session_id" in packOwner
    ? unwrap(api.GET(OF_SESSION, { params: { path: packOwner } }))
    : unwrap(api.GET(OF_CAMPAIGN, { params: { path: packOwner } }));
}
