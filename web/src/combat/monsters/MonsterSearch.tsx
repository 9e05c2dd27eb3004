import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { formatChallenge } from "../terms";
import type { MonsterGroup } from "../types";
import { Field } from "../../ui/forms/fields";
import { ErrorMessage } from "../../ui/messages";
import { useDebounced } from "../../ui/hooks/useDebounced";
import { monstersQuery } from "./requests";

const FOUND_AT_ONCE = 8;

/** Searches all monsters, homebrew included, for a fight. `taken` has the ids that cannot be added again. */
export function MonsterSearch({ taken, onAdd }: { taken: string[]; onAdd: (kind: MonsterGroup) => void }) {
  const [words, setWords] = useState("");
  const { data, error } = useQuery(monstersQuery(useDebounced(words), FOUND_AT_ONCE));
  return (
    <>
      <Field
        label="Find a monster"
        type="search"
        placeholder="A name or a type"
        maxLength={100}
        value={words}
        onChange={setWords}
        onKeyDown={(event) => {
          if (event.key === "Enter") event.preventDefault();
        }}
      />
      {error && <ErrorMessage message={error.message} />}
      <div className="row" role="group" aria-label="Monsters found">
        {data?.items.map(({ id, name, challenge_rating }) => (
          <button
            key={id}
            type="button"
            className="chip"
            aria-disabled={taken.includes(id)}
            onClick={() => {
              if (!taken.includes(id)) onAdd({ monster: id, name });
            }}
          >
            Add {name} <small>CR {formatChallenge(challenge_rating)}</small>
          </button>
        ))}
        {data?.total === 0 && <small>No monster has those words.</small>}
        {data && data.total > FOUND_AT_ONCE && <small>and {data.total - FOUND_AT_ONCE} more</small>}
      </div>
    </>
  );
}
