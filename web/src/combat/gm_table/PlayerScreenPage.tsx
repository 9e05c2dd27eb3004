import type { Fight } from "../../api/types";
import { describeTurn } from "../FightView";
import { InitiativeStrip } from "../InitiativeStrip";
import { FightMap } from "../map/FightMap";
import { everyoneIn } from "../creatures";
import type { LiveTable } from "../types";
import { LiveTablePage } from "./LiveTablePage";
import { BetweenFights } from "./BetweenFights";
import { TableLog } from "./TableLog";
import { TableClock } from "./TableClock";

const LOG_LINES_SHOWN = 6;

/** The screen that all the players look at. The server leaves every secret out of it, whoever has opened it. */
export default function PlayerScreenPage({ campaignId }: { campaignId: string }) {
  return (
    <LiveTablePage campaignId={campaignId} screen>
      {(table) => (
        <main className="running screen" data-fight={table.fight !== null}>
          <title>{`${table.title} · Player screen`}</title>
          {table.fight ? <ScreenFight table={table} fight={table.fight} /> : <BetweenFights table={table} />}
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
            <TableLog log={table.log.slice(-LOG_LINES_SHOWN)} empty="This screen follows the game by itself." />
          </aside>
        </main>
      )}
    </LiveTablePage>
  );
}

function ScreenFight({ table, fight }: { table: LiveTable; fight: Fight }) {
  const creatures = everyoneIn(table);
  return (
    <section className="arena" aria-label="Fight">
      <InitiativeStrip fight={fight} creatures={creatures} />
      <FightMap fight={fight} creatures={creatures} />
      <p className="whose-turn" role="status">
        {describeTurn(fight, creatures)}
      </p>
    </section>
  );
}
