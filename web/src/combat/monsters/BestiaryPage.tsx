import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { routes } from "../../app/routes";
import { useScope } from "../../api/useScope";
import { formatId } from "../../characters/format";
import { formatChallenge } from "../terms";
import { Field } from "../../ui/forms/fields";
import { QueryResult } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { useDebounced } from "../../ui/hooks/useDebounced";
import { monstersQuery } from "./requests";

const MOST = 1000;

export function BestiaryPage() {
  const [words, setWords] = useState("");
  const read = useQuery(monstersQuery(useDebounced(words), MOST));
  const canWrite = useScope("rpg.workbench");
  return (
    <Page title="Bestiary" isWide>
      {canWrite && (
        <p>
          <Link href={routes.monster("new")}>Write a new monster</Link>, or open any to copy it.
        </p>
      )}
      <Field
        label="Find a monster"
        type="search"
        placeholder="A name or a type"
        maxLength={100}
        value={words}
        onChange={setWords}
      />
      <QueryResult query={read} waiting="Opening the bestiary">
        {({ items, total }) => (
          <>
            <small role="status">{total === 1 ? "1 monster" : `${total} monsters`}</small>
            <ul className="monster-list" aria-label="Monsters">
              {items.map(({ id, name, size, type, challenge_rating, armor_class, hit_points, is_own }) => (
                <li key={id}>
                  <Link href={routes.monster(id)}>{name}</Link> {is_own && <span className="tag">your own</span>}
                  <small>
                    {formatId(size)} {type}, CR {formatChallenge(challenge_rating)}, AC {armor_class}, {hit_points} hp
                  </small>
                </li>
              ))}
            </ul>
          </>
        )}
      </QueryResult>
    </Page>
  );
}
