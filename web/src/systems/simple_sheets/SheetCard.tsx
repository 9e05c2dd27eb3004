import { useState, type ReactNode } from "react";
import { CheckFields } from "../CheckFields";
import type { CheckOptions, SimpleSheet, SystemInPlay } from "../types";
import { formatModifier } from "../../ui/format";
import { singleClick } from "../../ui/singleClick";
import { slashCommands } from "./slashCommands";
import { ResourceDialog, type ResourceChange } from "./dialogs";

interface Props {
  sheet: SimpleSheet;
  system: SystemInPlay["system"];
  /** The sheet's name in slash commands, or undefined if the sheet is read-only. */
  who: string | undefined;
  sceneAspects: string[];
  isUnfolded: boolean;
  canSend: boolean;
  onSay: (input: string) => void;
  children: ReactNode;
}

/** One simple sheet. Pressing an attribute or a skill rolls it, with whatever is set for the next roll. */
export function SheetCard({ sheet, system, who, sceneAspects, isUnfolded, canSend, onSay, children }: Props) {
  const [trial, setTrial] = useState<CheckOptions>({});
  const [invoked, setInvoked] = useState<string[]>([]);
  const [rolls, setRolls] = useState(0);
  const [reckoning, setReckoning] = useState<ResourceChange>();
  const { core_mechanic: mechanic, invoking } = system;
  const canInvoke = who !== undefined && invoking;
  const aspects = [...new Set([...(sheet.given.aspects ?? []), ...(canInvoke ? sceneAspects : [])])];
  const isAdded = mechanic.success_type === "meet_or_beat";
  const shown = (amount = 0) => (isAdded ? formatModifier(amount) : `${amount}`);

  function roll(name: string) {
    const invokes = aspects.filter((aspect) => invoked.includes(aspect));
    onSay(slashCommands.check(`${who ?? ""}: ${name}`, trial, invokes));
    setTrial({});
    setInvoked([]);
    setRolls(rolls + 1);
  }

  const trait = (name: string, amount: string, score?: number) => (
    <button
      key={name}
      aria-label={`Roll ${name} ${amount}`}
      {...singleClick(() => roll(name), canSend && who !== undefined)}
    >
      <span>
        {name} <small>{score}</small>
      </span>
      <b>{amount}</b>
    </button>
  );

  return (
    <article className="card simple-sheet" aria-label={sheet.name}>
      <details open={isUnfolded}>
        <summary>
          <h3>{sheet.name}</h3>
        </summary>
        <div className="stack">
          {who && <CheckFields key={rolls} mechanic={mechanic} trial={trial} onChange={setTrial} />}
          {aspects.length > 0 && (
            <div className="row aspects" role="group" aria-label="Aspects">
              {canInvoke && (
                <small>{`Invoke on the next roll, for ${formatModifier(invoking.bonus ?? 2)} each:`}</small>
              )}
              {aspects.map((aspect) => {
                if (!canInvoke) return <em key={aspect}>{aspect}</em>;
                const isInvoked = invoked.includes(aspect);
                const toggle = () =>
                  setInvoked(isInvoked ? invoked.filter((it) => it !== aspect) : [...invoked, aspect]);
                return (
                  <button key={aspect} className="chip" aria-pressed={isInvoked} onClick={toggle}>
                    {aspect}
                  </button>
                );
              })}
            </div>
          )}
          {who && <small>Press one to roll it:</small>}
          <div className="traits" role="group" aria-label="Attributes">
            {system.attributes?.map(({ name, modifier_formula }) =>
              trait(name, shown(sheet.modifiers[name]), modifier_formula ? sheet.scores[name] : undefined),
            )}
          </div>
          <div className="traits" role="group" aria-label="Skills">
            {system.skills?.map(({ name }) => trait(name, shown(sheet.skills[name])))}
          </div>
          {Object.entries(sheet.resources).map(([resource, { value, maximum }]) => (
            <div key={resource} className="resource" role="group" aria-label={resource}>
              <span>{resource}</span> <b>{maximum === null ? value : `${value} of ${maximum}`}</b>
              {who &&
                (["spend", "gain"] as const).map((verb) => (
                  <button
                    key={verb}
                    aria-label={`${verb === "spend" ? "Spend" : "Gain"} ${resource}`}
                    aria-haspopup="dialog"
                    onClick={() => setReckoning({ verb, who, resource })}
                  >
                    {verb === "spend" ? "−" : "+"}
                  </button>
                ))}
            </div>
          ))}
          {children}
        </div>
      </details>
      {reckoning && (
        <ResourceDialog {...reckoning} canSend={canSend} onSay={onSay} onClose={() => setReckoning(undefined)} />
      )}
    </article>
  );
}
