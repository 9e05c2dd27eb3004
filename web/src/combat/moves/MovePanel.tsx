import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Combatant } from "../../api/types";
import { Dialog } from "../../ui/Dialog";
import { Field, namedOptions, Select } from "../../ui/forms/fields";
import { QueryResult } from "../../ui/Loaded";
import { AttackForm, MultiattackForm } from "./AttackForm";
import { CheckForm } from "./CheckForm";
import { buildMoveMenu, type MenuEntry } from "./moveMenu";
import { PowerForm } from "./PowerForm";
import { choicesQuery } from "../requests";
import type { Choices, MoveProps } from "../types";
import "./MovePanel.css";

interface Props extends MoveProps {
  playable: Combatant[];
  firstId: string;
  /** The move whose form the panel opens on. */
  firstEntry?: MenuEntry;
  onClose: () => void;
}

/** A dialog that lists a creature's moves, and then shows the form of the chosen move. */
export default function MovePanel({ playable, firstId, firstEntry, onClose, ...table }: Props) {
  const [actorId, setActorId] = useState(firstId);
  const [chosen, setChosen] = useState(firstEntry);
  const [hasChosen, setHasChosen] = useState(false);
  const read = useQuery(choicesQuery(table.campaignId, actorId));

  function choose(entry: MenuEntry) {
    setChosen(entry);
    setHasChosen(true);
  }

  return (
    <Dialog title={chosen?.name ?? "All moves"} shape="drawer" onClose={onClose}>
      <div className="stack move-panel" key={chosen?.key}>
        {chosen ? (
          <p className="row">
            <button className="plain" autoFocus onClick={() => setChosen(undefined)}>
              Back to all moves
            </button>
            <small>{chosen.facts}</small>
          </p>
        ) : (
          playable.length > 1 && (
            <Select label="Who acts" value={actorId} options={namedOptions(playable)} onChange={setActorId} />
          )
        )}
        <QueryResult query={read} waiting="Reading the sheet">
          {(choices) =>
            chosen ? (
              <ChosenMoveForm {...table} choices={choices} entry={chosen} />
            ) : (
              <Menu choices={choices} takesFocus={hasChosen} onChoose={choose} />
            )
          }
        </QueryResult>
      </div>
    </Dialog>
  );
}

function ChosenMoveForm({ entry, ...props }: MoveProps & { choices: Choices; entry: MenuEntry }) {
  if (entry.attack) return <AttackForm {...props} attack={entry.attack} />;
  if (entry.power) return <PowerForm {...props} power={entry.power} />;
  return entry.key === "multiattack" ? <MultiattackForm {...props} /> : <CheckForm {...props} />;
}

interface MenuProps {
  choices: Choices;
  takesFocus: boolean;
  onChoose: (entry: MenuEntry) => void;
}

function Menu({ choices, takesFocus, onChoose }: MenuProps) {
  const [words, setWords] = useState("");
  const found = buildMoveMenu(choices).filter(({ name, facts }) =>
    `${name} ${facts}`.toLowerCase().includes(words.trim().toLowerCase()),
  );
  return (
    <>
      <Field
        label="Find a move"
        type="search"
        placeholder="A name, or “bonus action”"
        autoFocus={takesFocus}
        value={words}
        onChange={setWords}
      />
      {found.length === 0 && (
        <p className="soft" role="status">
          No move has those words.
        </p>
      )}
      {[...new Set(found.map(({ group }) => group))].map((group) => (
        <section key={group} aria-label={group}>
          <h3>{group}</h3>
          <div className="move-menu">
            {found
              .filter((entry) => entry.group === group)
              .map((entry) => (
                <button key={entry.key} data-refused={entry.refusal !== null} onClick={() => onChoose(entry)}>
                  <strong>{entry.name}</strong> <small>{entry.refusal ?? entry.facts}</small>
                </button>
              ))}
          </div>
        </section>
      ))}
    </>
  );
}
