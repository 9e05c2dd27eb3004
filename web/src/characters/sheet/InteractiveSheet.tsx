import { useState } from "react";
import { useScope } from "../../api/useScope";
import { Rolls } from "../../play/story/Rolls";
import { ErrorMessage, LoadingMessage } from "../../ui/messages";
import { usePermissions } from "../usePermissions";
import type { Character } from "../types";
import { AwardDialog, JoinCampaignDialog, PrepareSpellsDialog, RestDialog } from "./downtime";
import { explainStat, StatPressContext, type PressedStat } from "./StatButton";
import { OverrideDialog } from "./OverrideDialog";
import { applyRollMode, useRoll, type RollMode } from "./rolls";
import { SheetBody } from "./SheetBody";

type Mode = RollMode | "explain";

const MODES: Record<Mode, string> = {
  normal: "rolls",
  advantage: "rolls with advantage",
  disadvantage: "rolls with disadvantage",
  explain: "only explains it",
};

const DIALOGS = {
  Rest: RestDialog,
  "Prepare spells": PrepareSpellsDialog,
  Award: AwardDialog,
  Overrule: OverrideDialog,
  "Bring into a campaign": JoinCampaignDialog,
};

/** A character sheet whose statistics can be rolled or explained, with buttons for downtime actions. */
export function InteractiveSheet({ character }: { character: Character }) {
  const { isGm, canChange } = usePermissions(character);
  const canRoll = useScope("rpg.play") && canChange;
  const [mode, setMode] = useState<Mode>("normal");
  const [pressed, setPressed] = useState<PressedStat>();
  const [open, setOpen] = useState<{ name: keyof typeof DIALOGS; about?: PressedStat }>();
  const rolling = useRoll(character);
  const isOffered = {
    Rest: canChange && character.campaign_id !== null,
    "Prepare spells": canChange && Boolean(character.sheet.casting?.prepared_limit),
    Award: isGm,
    Overrule: isGm,
    "Bring into a campaign": isGm && character.campaign_id === null,
  };
  const Opened = open && DIALOGS[open.name];

  function press(number: PressedStat) {
    const { label, stat } = number;
    if (rolling.isPending) return;
    setPressed(number);
    if (stat.roll && canRoll && mode !== "explain")
      rolling.mutate({ label, expression: applyRollMode(stat.roll, mode) });
    else rolling.reset();
  }

  function close() {
    setOpen(undefined);
    setPressed(undefined);
  }

  return (
    <>
      <div className="row toolbar">
        {(Object.keys(DIALOGS) as (keyof typeof DIALOGS)[])
          .filter((name) => isOffered[name])
          .map((name) => (
            <button key={name} className="chip" onClick={() => setOpen({ name })}>
              {name}
            </button>
          ))}
        <button className="chip" onClick={() => print()}>
          Print
        </button>
        {canRoll && (
          <label>
            Pressing a number{" "}
            <select value={mode} onChange={({ target }) => setMode(target.value as Mode)}>
              {Object.entries(MODES).map(([value, words]) => (
                <option key={value} value={value}>
                  {words}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      <StatPressContext value={press}>
        <SheetBody sheet={character.sheet} />
      </StatPressContext>
      <section className="tray" aria-label="Last number pressed" aria-live="polite">
        {pressed && (
          <div className="card">
            <div className="row">
              <h2 className="grow">
                {pressed.label} {pressed.shown}
              </h2>
              {isGm && pressed.stat.key && (
                <button className="plain" onClick={() => setOpen({ name: "Overrule", about: pressed })}>
                  Overrule this
                </button>
              )}
              <button className="plain" onClick={() => setPressed(undefined)}>
                Dismiss
              </button>
            </div>
            <p className="soft">{explainStat(pressed.stat) || "Nothing is added."}</p>
            {rolling.isPending && <LoadingMessage>Rolling</LoadingMessage>}
            {rolling.data && <Rolls cards={rolling.data} />}
            {rolling.error && <ErrorMessage message={rolling.error.message} />}
          </div>
        )}
      </section>
      {Opened && <Opened character={character} about={open.about?.stat} onClose={close} />}
    </>
  );
}
