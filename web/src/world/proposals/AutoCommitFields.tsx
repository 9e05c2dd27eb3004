import type { Authority } from "../../api/types";
import { SECTIONS } from "../sections";
import "./AutoCommitFields.css";

type EventTypes = Authority["model_auto_commit_event_types"];

const GROUPS: { plural: string; eventTypes: Readonly<EventTypes> }[] = [
  ...SECTIONS,
  { plural: "Heroes", eventTypes: ["character.granted"] },
];

const EVERY_TYPE = GROUPS.flatMap(({ eventTypes }) => eventTypes);

interface Props {
  allowed: EventTypes;
  onChange: (allowed: EventTypes) => void;
}

/** A checkbox for each type of event that the model might commit unreviewed. */
export function AutoCommitFields({ allowed, onChange }: Props) {
  return (
    <div className="model-kinds">
      <p className="row">
        <button type="button" className="plain" onClick={() => onChange(EVERY_TYPE)}>
          Tick all
        </button>
        <button type="button" className="plain" onClick={() => onChange([])}>
          Tick none
        </button>
      </p>
      {GROUPS.map(({ plural, eventTypes }) => (
        <div key={plural} role="group" aria-label={plural}>
          <span>{plural}</span>
          {eventTypes.map((type) => (
            <label key={type} className="check">
              <input
                type="checkbox"
                checked={allowed.includes(type)}
                onChange={({ target }) =>
                  onChange(target.checked ? [...allowed, type] : allowed.filter((other) => other !== type))
                }
              />
              {verbOf(type)}
            </label>
          ))}
        </div>
      ))}
    </div>
  );
}

function verbOf(eventType: string): string {
  if (eventType.endsWith(".removed")) return "Remove";
  if (eventType.endsWith(".granted")) return "Award";
  return eventType.endsWith(".resolved") ? "Resolve" : "Write";
}
