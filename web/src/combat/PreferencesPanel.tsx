import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Combatant } from "../api/types";
import { useScope } from "../api/useScope";
import { Dialog } from "../ui/Dialog";
import { Checkbox, namedOptions, Select } from "../ui/forms/fields";
import { QueryResult } from "../ui/Loaded";
import { ErrorMessage } from "../ui/messages";
import { hasHotkeys, setHotkeys } from "./hotkeys";
import { choicesQuery, useSetPreferences } from "./requests";
import type { MoveProps, Preferences } from "./types";

interface Props extends MoveProps {
  playable: Combatant[];
  firstId: string;
  onClose: () => void;
}

/** Sets who rolls a creature's dice, who plays it, and how its offers are answered. Each change is saved at once. */
export default function PreferencesPanel({ campaignId, playable, firstId, onClose }: Props) {
  const [actorId, setActorId] = useState(firstId);
  const read = useQuery(choicesQuery(campaignId, actorId));
  const preferring = useSetPreferences(campaignId);
  const isGm = useScope("rpg.sessions.manage");
  const prefer = (wanted: Omit<Preferences, "actor_id">) => preferring.mutate({ actor_id: actorId, ...wanted });
  const [hasKeys, setHasKeys] = useState(hasHotkeys);
  const saving = preferring.isPending ? preferring.variables : undefined;

  return (
    <Dialog title="Preferences" onClose={onClose}>
      <div className="stack">
        {playable.length > 1 && (
          <Select label="For" value={actorId} options={namedOptions(playable)} onChange={setActorId} />
        )}
        <QueryResult query={read} waiting="Reading the sheet">
          {({ rolls_own_dice, offers }) => (
            <>
              <Checkbox
                label="I roll my own dice"
                detail="Each roll waits for you to type in its faces."
                checked={saving?.rolls_own_dice ?? rolls_own_dice}
                onChange={(isOwn) => prefer({ rolls_own_dice: isOwn })}
              />
              {isGm && (
                <Checkbox
                  label="Let the tactics play"
                  detail="Its turns in a fight are played for you, as a monster’s are."
                  checked={saving?.is_npc ?? playable.some(({ id, is_npc }) => id === actorId && is_npc)}
                  onChange={(is_npc) => prefer({ is_npc })}
                />
              )}
              <div className="field-grid">
                {offers.map(({ id, name, habit }) => (
                  <Select
                    key={id}
                    label={name}
                    value={saving?.habits?.[id] ?? habit}
                    options={[
                      ["ask", "Ask me"],
                      ["always", "Always"],
                      ["never", "Never"],
                    ]}
                    onChange={(wanted) => prefer({ habits: { [id]: wanted } })}
                  />
                ))}
              </div>
            </>
          )}
        </QueryResult>
        <Checkbox
          label="Hotkeys"
          detail="Single keys make moves in this browser. Each button shows its own."
          checked={hasKeys}
          onChange={(areOn) => {
            setHotkeys(areOn);
            setHasKeys(areOn);
          }}
        />
        {preferring.error && <ErrorMessage message={preferring.error.message} />}
      </div>
    </Dialog>
  );
}
