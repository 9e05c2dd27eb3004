import type { LiveTable } from "../types";
import { Creatures } from "../../play/scene/Creatures";

/** What players see between fights: where they are, and how they stand. */
export function BetweenFights({ table: { title, place, creatures } }: { table: LiveTable }) {
  return (
    <section className="interlude stack" aria-label="The party">
      <h2>{place?.name ?? title}</h2>
      {place?.summary && <p>{place.summary}</p>}
      {creatures.length > 0 ? <Creatures creatures={creatures} /> : <p>The party has yet to gather.</p>}
    </section>
  );
}
