import type { LiveTable } from "../types";
import { Creatures } from "../../play/scene/Creatures";

/** Shows the players where they are and the party's state, between fights. */
export function BetweenFights({ table: { title, place, creatures } }: { table: LiveTable }) {
  return (
    <section className="interlude stack" aria-label="The party">
      <h2>{place?.name ?? title}</h2>
      {place?.summary && <p>{place.summary}</p>}
      {creatures.length > 0 ? <Creatures creatures={creatures} /> : <p>The party has yet to gather.</p>}
    </section>
  );
}
