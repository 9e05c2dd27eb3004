import { useState } from "react";
import { ConfirmDialog } from "../../ui/ConfirmDialog";
import { pluralise } from "../../ui/format";
import { ErrorMessage } from "../../ui/messages";
import { singleClick } from "../../ui/singleClick";
import { houseRuleWrites, useChangeHouseRules, type HouseRule } from "./requests";
import { describeEffect, isFifthEditionOnly } from "./terms";

interface Props {
  campaignId: string;
  rule: HouseRule;
  /** The id of the present scene or story, for a rule that lasts for one. */
  present: string | null | undefined;
  isFifthEdition: boolean;
  /** Undefined for someone who may only read. */
  onEdit?: () => void;
}

/** Shows one house rule: its text, what the engine does for it, and how often it has been applied. */
export function HouseRuleCard({ campaignId, rule, present, isFifthEdition, onEdit }: Props) {
  const { id, scope, scope_id = null, target, original, override, reason, effect, times_used = 0, active } = rule;
  const [isDeleting, setDeleting] = useState(false);
  const { edit, remove } = houseRuleWrites(campaignId);
  const changing = useChangeHouseRules(campaignId, (change: Parameters<typeof edit>[1]) => edit(id, change));
  const deleting = useChangeHouseRules(campaignId, remove);
  const isElsewhen = present !== undefined && present !== scope_id;
  const isInForce = active === true && !isElsewhen;
  const ended = isElsewhen ? "Ended" : scope === "one_time" && times_used > 0 ? "Spent" : "Off";
  const press = (change: Parameters<typeof edit>[1]) => singleClick(() => changing.mutate(change), !changing.isPending);

  return (
    <article className="card world-entry house-rule" aria-label={target} data-in-force={isInForce}>
      <header className="row">
        <h3>{target}</h3>
        <span className="tag">{isInForce ? "In force" : active ? `For another ${scope}` : ended}</span>
      </header>
      <p>{override}</p>
      {original && <small>In place of: {original}</small>}
      {reason && <small>Why: {reason}</small>}
      <small>
        {describeApplication(rule, isFifthEdition)}{" "}
        {times_used > 0 ? `Used ${pluralise(times_used, "time")}.` : "Not used yet."}
      </small>
      {changing.error && <ErrorMessage message={changing.error.message} />}
      {onEdit && (
        <footer className="row">
          <button className="plain" {...singleClick(onEdit)}>
            Edit
          </button>
          {isInForce && !effect && (
            <button className="plain" {...press({ mark_used: true })}>
              Mark as used
            </button>
          )}
          <button className="plain" {...press({ active: !isInForce, scope_id: present })}>
            {isInForce ? "Switch off" : isElsewhen ? "Bring it back" : "Switch on"}
          </button>
          <button className="plain" {...singleClick(() => setDeleting(true))}>
            Delete
          </button>
        </footer>
      )}
      {isDeleting && (
        <ConfirmDialog
          title="Delete this house rule?"
          verb="Delete it"
          progress={deleting}
          onConfirm={() => deleting.mutate(id)}
          onClose={() => setDeleting(false)}
        >
          <strong>{target}</strong> will apply no more. The rolls that it touched stand.
        </ConfirmDialog>
      )}
    </article>
  );
}

function describeApplication({ effect, override, labels }: HouseRule, isFifthEdition: boolean): string {
  if (!effect) return "The DM is given it as a ruling.";
  if (isFifthEditionOnly(effect) && !isFifthEdition) return "Its effect is for D&D 5e, and changes no roll here.";
  if (labels.length > 0) {
    const names = labels.map((label) => `“${label}”`).join(" or ");
    return `No skill or attribute is called ${names}, so that reaches only a check which is given that label.`;
  }
  return describeEffect(effect) === override
    ? "The engine applies it."
    : `The engine applies it. ${describeEffect(effect)}.`;
}
