import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { routes } from "../../app/routes";
import { QueryResult } from "../../ui/Loaded";
import { rosterQuery } from "../queries";

/** A campaign's party or the user's own characters, each a link to their sheet. */
export function Roster({ campaignId, whenEmpty }: { campaignId: string | null; whenEmpty: string }) {
  return (
    <QueryResult query={useQuery(rosterQuery(campaignId))} waiting="Calling the roll">
      {({ items }) =>
        items.length === 0 ? (
          <p className="soft">{whenEmpty}</p>
        ) : (
          <ul className="tiles" aria-label={campaignId ? "Party" : "Your characters"}>
            {items.map((character) => (
              <li key={character.id}>
                <Link className="tile" href={routes.character(character)}>
                  <strong>{character.name}</strong>
                  <span>{character.description}</span>
                  {character.player && <small>Played by {character.player}</small>}
                  {character.has_earned_a_level && <small className="good-news">Ready to level up</small>}
                </Link>
              </li>
            ))}
          </ul>
        )
      }
    </QueryResult>
  );
}
