import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { addresses } from "../../app/routes";
import { isRefusal } from "../../api/errors";
import { definitionIn } from "../editor/draft";
import { systemQuery } from "../queries";
import type { SystemInPlay } from "../types";
import { Trouble } from "../../ui/messages";
import { pressedOnce } from "../../ui/singleClick";
import { isSame } from "../../world/entries";
import { changesTo, useChange } from "./requests";

interface Props {
  campaignId: string;
  inPlay: SystemInPlay;
  canEdit: boolean;
}

/** Which system the campaign plays, and the way to take up edits made to it since. */
export function SystemCopy({ campaignId, inPlay: { adapter_key, system }, canEdit }: Props) {
  const read = useQuery({ ...systemQuery(adapter_key), enabled: canEdit });
  const refreshing = useChange(campaignId, changesTo(campaignId).refreshSystem);
  const isGone = isRefusal(read.error, "not_found");
  const original = isGone ? undefined : read.data;
  const isBehind = original && !isSame(definitionIn(original), definitionIn(system));

  return (
    <section className="card" aria-label="The system">
      <h2>The system</h2>
      <p>
        <strong>{original ? <Link href={addresses.system(adapter_key)}>{system.name}</Link> : system.name}</strong>
      </p>
      <small role="status">
        {isGone && "The original is not among your systems. This campaign plays on with its own copy."}
        {isBehind && "It has been edited since this campaign took its copy. Past rolls stand if you refresh it."}
        {original && !original.is_builtin && !isBehind && "This campaign’s copy is up to date."}
      </small>
      {isBehind && (
        <div className="row">
          <button {...pressedOnce(() => refreshing.mutate(undefined), !refreshing.isPending)}>
            Refresh the system
          </button>
        </div>
      )}
      {refreshing.error && <Trouble message={refreshing.error.message} />}
    </section>
  );
}
