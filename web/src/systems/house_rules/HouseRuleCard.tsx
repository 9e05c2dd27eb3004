import { useState } from "react";
import { Confirm } from "../../ui/ConfirmDialog";
import { counted } from "../../ui/format";
import { Trouble } from "../../ui/messages";
import { pressedOnce } from "../../ui/singleClick";
import { changesTo, useChange, type HouseRule } from "./requests";
import { described, isFifthEditionOnly } from "./terms";

interface Props {
  campaignId: string;
  rule: HouseRule;
  /** The id of the present scene or story, for a rule that lasts for one. */
  present: string | null | undefined;
  isFifthEdition: boolean;
  /** None for someone who may only read. */
  onEdit?: () => void;
}

/** One house rule: what it says, what the engine does, and how often it has. */
export function RuleCard({ campaignId, rule, present, isFifthEdition, onEdit }: Props) {
  const { id, scope, scope_id = null, target, original, override, reason, effect, times_used = 0, active } = rule;
  const [isDeleting, setDeleting] = useState(false);
  const { edit, remove } = changesTo(campaignId);
  const changing = useChange(campaignId, (change: Parameters<typeof edit>[1]) => edit(id, change));
  const deleting = useChange(campaignId, remove);
  const isElsewhen = present !== undefined && present !== scope_id;
  const isInForce = active === true && !isElsewhen;
  const ended = isElsewhen ? "Ended" : scope === "one_time" && times_used > 0 ? "Spent" : "Off";
  const press = (change: Parameters<typeof edit>[1]) => pressedOnce(() => changing.mutate(change), !changing.isPending);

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
        {application(rule, isFifthEdition)} {times_used > 0 ? `Used ${counted(times_used, "time")}.` : "Not used yet."}
      </small>
      {changing.error && <Trouble message={changing.error.message} />}
      {onEdit && (
        <footer className="row">
          <button className="plain" {...pressedOnce(onEdit)}>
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
          <button className="plain" {...pressedOnce(() => setDeleting(true))}>
            Delete
          </button>
        </footer>
      )}
      {isDeleting && (
        <Confirm
          title="Delete this house rule?"
          verb="Delete it"
          progress={deleting}
          onConfirm={() => deleting.mutate(id)}
          onClose={() => setDeleting(false)}
        >
          <strong>{target}</strong> will apply no more. The rolls that it touched stand.
        </Confirm>
      )}
    </article>
  );
}

function application({ effect, override, labels }: HouseRule, isFifthEdition: boolean): string {
  if (!effect) return "The DM is given it as a ruling.";
  if (isFifthEditionOnly(effect) && !isFifthEdition) return "Its effect is for D&D 5e, and changes no roll here.";
  if (labels.length > 0) {
    const names = labels.map((label) => `“${label}”`).join(" or ");
    return `No skill or attribute is called ${names}, so that reaches only a check which is given that label.`;
  }
  return described(effect) === override ? "The engine applies it." : `The engine applies it. ${described(effect)}.`;
}
