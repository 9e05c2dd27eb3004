import { singleClick } from "../../ui/singleClick";
import { useSpoilers } from "./useSpoilers";
import "./SpoilerSwitch.css";

interface Props {
  campaignId: string;
  /** What it hides here, in the plural, such as `Secret entries`. */
  what: string;
  /** Whether a human GM gets the switch too. Otherwise only the owner of a solo campaign does. */
  isForHumanGm?: boolean;
}

/** The control for spoilers. Wherever it is pressed, it shows or hides them throughout the campaign. */
export function SpoilerSwitch({ campaignId, what, isForHumanGm }: Props) {
  const { areShown, isSoloOwner, toggle } = useSpoilers(campaignId);
  if (!isSoloOwner && !isForHumanGm) return null;
  return (
    <div className="spoiler-switch" data-shown={areShown}>
      <span role="status">
        {areShown ? "Spoilers are shown throughout this campaign, in this tab." : `${what} are hidden as spoilers.`}
      </span>
      <button type="button" className="chip" {...singleClick(toggle)}>
        {areShown ? "Hide spoilers" : "Show spoilers"}
      </button>
    </div>
  );
}
