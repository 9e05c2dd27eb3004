import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { ChangeDialog } from "../../ui/MutationDialog";
import { Loaded } from "../../ui/Loaded";
import { Choices } from "../choices/Choices";
import { planQuery } from "../queries";
import type { Ability, Character, Picks } from "../types";
import { listed } from "../format";
import { changes, useChange } from "../mutations";

const INCREASE = "increase:improvement";
const FEAT = "feat:improvement";

/** The increases and feats already taken, each of which can be changed. */
export function Improvements({ character }: { character: Character }) {
  const [open, setOpen] = useState<number>();
  const taken = character.levels.flatMap(({ picks }, place) => {
    const [points = [], feats = []] = [picks[INCREASE], picks[FEAT]];
    const words = [...new Set(points)].map((id) => `${listed([id])} +${points.filter((each) => each === id).length}`);
    return points.length + feats.length > 0 ? { level: place + 1, words: words.join(", ") || listed(feats) } : [];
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
      {open && <Rethink character={character} level={open} onClose={() => setOpen(undefined)} />}
    </section>
  );
}

function Rethink({ character, level, onClose }: { character: Character; level: number; onClose: () => void }) {
  const [picks, setPicks] = useState<Picks>(character.levels[level - 1]?.picks ?? {});
  const read = useQuery(planQuery(character, {}, level));
  const body = { level, increase: (picks[INCREASE] ?? []) as Ability[], feat: picks[FEAT]?.[0] };
  return (
    <ChangeDialog
      title={`Change level ${level}`}
      verb="Change it"
      change={useChange(character, changes.improve)}
      body={body}
      onClose={onClose}
    >
      <Loaded query={read} waiting="Looking back">
        {({ choices }) => (
          <Choices
            choices={choices.filter(({ key }) => key === INCREASE || key === FEAT)}
            picks={picks}
            onChange={(changed) => setPicks({ ...picks, ...changed })}
          />
        )}
      </Loaded>
      <small>Every later level is checked again.</small>
    </ChangeDialog>
  );
}
