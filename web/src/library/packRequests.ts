import { queryOptions } from "@tanstack/react-query";
import { answerTo, api, freshKey } from "../api/client";
import type { components } from "../api/schema.gen";
import { whileReading } from "./bookRequests";

export type Ref = components["schemas"]["Ref-Input"];

/** Whose list of rules packs it is. */
export type Holder = { campaign_id: string } | { session_id: string };

const OF_CAMPAIGN = "/api/v1/rpg/campaigns/{campaign_id}/rules-packs";
const OF_SESSION = "/api/v1/rpg/sessions/{session_id}/rules-packs";

/** A list, followed while any of its books is being read. */
export function packsQuery(holder: Holder) {
  return queryOptions({
    queryKey: ["library", "packs", holder],
    queryFn: () => read(holder),
    refetchInterval: ({ state }) => whileReading(state.data?.skipped.some(({ reason }) => reason === "processing")),
  });
}

/** Edit a list as it now stands. Refs to deleted sources go too, since the server would refuse them. */
export async function editPacks(holder: Holder, edit: (refs: Ref[]) => Ref[]): Promise<unknown> {
  const { refs, skipped, version } = await read(holder);
  const gone = skipped.filter(({ reason }) => reason === "missing").map(({ source_id }) => source_id);
  const body = { expected_version: version, refs: edit(refs.filter((ref) => !gone.includes(ref.source_id))) };
  return "session_id" in holder
    ? answerTo(api.PUT(OF_SESSION, { params: { path: holder, header: freshKey() }, body }))
    : answerTo(api.PUT(OF_CAMPAIGN, { params: { path: holder, header: freshKey() }, body }));
}

function read(holder: Holder) {
  return "session_id" in holder
    ? answerTo(api.GET(OF_SESSION, { params: { path: holder } }))
    : answerTo(api.GET(OF_CAMPAIGN, { params: { path: holder } }));
}
