import type { Fight } from "../../api/types";
import { whoseTurn } from "../FightView";
import { InitiativeStrip } from "../InitiativeStrip";
import { Stage } from "../map/FightMap";
import { everyoneIn } from "../creatures";
import type { LiveTable } from "../types";
import { Followed } from "./LiveTablePage";
import { Interlude } from "./BetweenFights";
import { Log } from "./TableLog";
import { TableClock } from "./TableClock";

const HAPPENINGS_SHOWN = 6;

/** The screen that all the players look at. The server leaves every secret out of it, whoever has opened it. */
export default function ScreenPage({ campaignId }: { campaignId: string }) {
  return (
    <Followed campaignId={campaignId} screen>
      {(table) => (
        <main className="running screen" data-fight={table.fight !== null}>
          <title>{`${table.title} · Player screen`}</title>
          {table.fight ? <Watched table={table} fight={table.fight} /> : <Interlude table={table} />}
          <aside className="side" aria-label="So far">
            <div className="row heading">
              <h1>{table.title}</h1>
              {document.fullscreenEnabled && (
                <button className="chip" onClick={() => void document.documentElement.requestFullscreen()}>
                  Fill the screen
                </button>
              )}
            </div>
            <TableClock campaignId={campaignId} />
            <Log log={table.log.slice(-HAPPENINGS_SHOWN)} empty="This screen follows the game by itself." />
          </aside>
        </main>
      )}
    </Followed>
  );
}

function Watched({ table, fight }: { table: LiveTable; fight: Fight }) {
  const creatures = everyoneIn(table);
  return (
    <section className="arena" aria-label="Fight">
      <InitiativeStrip fight={fight} creatures={creatures} />
      <Stage fight={fight} creatures={creatures} />
      <p className="whose-turn" role="status">
        {whoseTurn(fight, creatures)}
      </p>
    </section>
  );
}
