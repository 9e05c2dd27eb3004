import { useQuery } from "@tanstack/react-query";
import { useCampaignId } from "../app/routes";
import { useSpoilers } from "../play/spoilers/useSpoilers";
import { humanise } from "../ui/format";
import { asText, nameOf, valueOf, type Entry } from "./entries";
import { worldQuery } from "./queries";
import { NPCS, SECTIONS, type Section } from "./sections";

/** The section that a field's ids point into, if it holds any. */
function sectionNamedBy(field: string): Section | undefined {
  return field === "people" ? NPCS : SECTIONS.find(({ idField }) => idField === field);
}

/** A field as a person would call it: `location_id` is `Place`. */
export function labelOf(field: string): string {
  return humanise(field === "people" ? field : (sectionNamedBy(field)?.noun ?? field));
}

/** Returns a function that names the entries that a field points to, or gives undefined if it holds no ids. */
export function useEntryNames(fields: string[]): (field: string, value: unknown) => string | undefined {
  const campaignId = useCampaignId() ?? "";
  const enabled = fields.some(sectionNamedBy);
  const state = useQuery({ ...worldQuery(campaignId), enabled, refetchOnMount: false }).data?.state;
  const { hidesSecrets } = useSpoilers(campaignId);

  return (field, value) => {
    const section = sectionNamedBy(field);
    const ids = [value].flat();
    if (!section || !ids.every((id) => typeof id === "string")) return undefined;
    const name = (id: string) => {
      const entry = valueOf(state?.[section.name] as Entry | undefined, id) as Entry | undefined;
      return entry?.secret && hidesSecrets ? "a secret" : nameOf(entry ?? null, id);
    };
    return ids.map(asText).map(name).join(", ");
  };
}
