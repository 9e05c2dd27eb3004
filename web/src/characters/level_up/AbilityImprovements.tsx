import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { FormDialog } from "../../ui/FormDialog";
import { QueryResult } from "../../ui/Loaded";
import { Choices } from "../choices/Choices";
import { planQuery } from "../queries";
import type { Ability, Character, Picks } from "../types";
import { formatIds } from "../format";
import { changes, useChangeCharacter } from "../mutations";

const INCREASE = "increase:improvement";
const FEAT = "feat:improvement";

/** Lists the ability score increases and feats already taken, each of which can be changed. */
export function AbilityImprovements({ character }: { character: Character }) {
  const [open, setOpen] = useState<number>();
  const taken = character.levels.flatMap(({ picks }, place) => {
    const [points = [], feats = []] = [picks[INCREASE], picks[FEAT]];
    const words = [...new Set(points)].map(
      (id) => `${formatIds([id])} +${points.filter((each) => each === id).length}`,
    );
    return points.length + feats.length > 0 ? { level: place + 1, words: words.join(", ") || formatIds(feats) } : [];
  });
  if (taken.length === 0) return null;

  return (
    <section className="stack narrow" aria-label="Earlier increases and feats">
      <h2>Earlier increases and feats</h2>
      <ul className="lines">
        {taken.map(({ level, words }) => (
          <li key={level} className="row">
            <span className="grow">
              Level {level}: {words}
            </span>
            <button className="plain" aria-label={`Change level ${level}`} onClick={() => setOpen(level)}>
              Change
            </button>
          </li>
        ))}
      </ul>
      {open && <ChangeImprovementDialog character={character} level={open} onClose={() => setOpen(undefined)} />}
    </section>
  );
}

interface ChangeImprovementDialogProps {
  character: Character;
  level: number;
  onClose: () => void;
}

function ChangeImprovementDialog({ character, level, onClose }: ChangeImprovementDialogProps) {
  const [picks, setPicks] = useState<Picks>(character.levels[level - 1]?.picks ?? {});
  const read = useQuery(planQuery(character, {}, level));
  const body = { level, increase: (picks[INCREASE] ?? []) as Ability[], feat: picks[FEAT]?.[0] };
  return (
    <FormDialog
      title={`Change level ${level}`}
      verb="Change it"
      change={useChangeCharacter(character, changes.improve)}
      body={body}
      onClose={onClose}
    >
      <QueryResult query={read} waiting="Looking back">
        {({ choices }) => (
          <Choices
            choices={choices.filter(({ key }) => key === INCREASE || key === FEAT)}
            picks={picks}
            onChange={(changed) => setPicks({ ...picks, ...changed })}
          />
        )}
      </QueryResult>
      <small>Every later level is checked again.</small>
    </FormDialog>
  );
}
