import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { routes } from "../../app/routes";
import { isRefusal } from "../../api/errors";
import { definitionIn } from "../editor/draft";
import { systemQuery } from "../queries";
import type { SystemInPlay } from "../types";
import { ErrorMessage } from "../../ui/messages";
import { singleClick } from "../../ui/singleClick";
import { isSame } from "../../world/entries";
import { houseRuleWrites, useChangeHouseRules } from "./requests";

interface Props {
  campaignId: string;
  inPlay: SystemInPlay;
  canEdit: boolean;
}

/** Shows the campaign's copy of its game system, with a button to take up later edits to the original. */
export function CampaignSystem({ campaignId, inPlay: { adapter_key, system }, canEdit }: Props) {
  const read = useQuery({ ...systemQuery(adapter_key), enabled: canEdit });
  const refreshing = useChangeHouseRules(campaignId, houseRuleWrites(campaignId).refreshSystem);
  const isGone = isRefusal(read.error, "not_found");
  const original = isGone ? undefined : read.data;
  const isBehind = original && !isSame(definitionIn(original), definitionIn(system));

  return (
    <section className="card" aria-label="The system">
      <h2>The system</h2>
      <p>
        <strong>{original ? <Link href={routes.system(adapter_key)}>{system.name}</Link> : system.name}</strong>
      </p>
      <small role="status">
        {isGone && "The original is not among your systems. This campaign plays on with its own copy."}
        {isBehind && "It has been edited since this campaign took its copy. Past rolls stand if you refresh it."}
        {original && !original.is_builtin && !isBehind && "This campaign’s copy is up to date."}
      </small>
      {isBehind && (
        <div className="row">
          <button {...singleClick(() => refreshing.mutate(undefined), !refreshing.isPending)}>
            Refresh the system
          </button>
        </div>
      )}
      {refreshing.error && <ErrorMessage message={refreshing.error.message} />}
    </section>
  );
}
