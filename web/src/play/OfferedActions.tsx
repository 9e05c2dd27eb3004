import type { OfferedAction } from "../api/types";
import { singleClick } from "../ui/singleClick";
import "./OfferedActions.css";

interface Props {
  actions: OfferedAction[];
  /** What the last input may have meant, the likeliest first. They come before the rest. */
  suggested: OfferedAction[];
  isEnabled: boolean;
  onTake: (action: OfferedAction) => void;
}

/** Shows a button for each action that the adventure and the engine offer. */
export function OfferedActions({ actions, suggested, isEnabled, onTake }: Props) {
  const others = actions.filter(({ id }) => !suggested.some((each) => each.id === id));
  return (
    <div className="actions" role="group" aria-label="Actions">
      {[...suggested, ...others].map((action) => (
        <button
          key={action.id}
          className={action.suggested ? "suggested" : undefined}
          data-kind={action.kind}
          {...singleClick(() => onTake(action), isEnabled)}
        >
          {action.label} {action.detail && <small>{action.detail}</small>}
          {action.suggested && <small>Suggested</small>}
        </button>
      ))}
    </div>
  );
}
