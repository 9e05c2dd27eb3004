import type { Fault } from "../types";

interface Props {
  faults: Fault[];
  /** With this, each fault is a button that goes to where it can be fixed. */
  onVisit?: (fault: Fault) => void;
}

/** Lists every broken rule, and then whatever is only unfinished. */
export function FaultList({ faults, onVisit }: Props) {
  const lists = {
    "Against the rules": faults.filter(({ owed }) => !owed),
    "Still to choose": faults.filter(({ owed }) => owed),
  };
  return (
    <div className="faults" aria-live="polite">
      {Object.entries(lists)
        .filter(([, found]) => found.length > 0)
        .map(([title, found]) => (
          <section key={title} aria-label={title} data-owed={found[0]?.owed}>
            <h3>{title}</h3>
            <ul>
              {found.map((fault, place) => {
                const rule = fault.level && fault.level > 1 ? `${fault.rule}, level ${fault.level}` : fault.rule;
                return (
                  <li key={place}>
                    {onVisit ? (
                      <button className="plain" onClick={() => onVisit(fault)}>
                        {rule}
                      </button>
                    ) : (
                      <strong>{rule}</strong>
                    )}
                    : {fault.message}
                  </li>
                );
              })}
            </ul>
          </section>
        ))}
    </div>
  );
}
