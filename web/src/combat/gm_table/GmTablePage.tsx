import { useQuery } from "@tanstack/react-query";
import { lazy, Suspense, useState } from "react";
import { Link } from "wouter";
import { routes } from "../../app/routes";
import { campaignQuery } from "../../api/queries";
import { FIFTH_EDITION, type Fight, type Move } from "../../api/types";
import { useScope } from "../../api/useScope";
import { FightView } from "../FightView";
import { mapModeOf, MapTools, type Tool } from "../map/MapTools";
import { EncounterForm } from "../gm_panel/EncounterForm";
import { EndFightForm } from "../gm_panel/GmPanel";
import { everyoneIn } from "../creatures";
import { CombatToolbar } from "../CombatToolbar";
import { QuestionCard } from "../QuestionCard";
import type { LiveTable, Send } from "../types";
import { SpoilerSwitch } from "../../play/spoilers/SpoilerSwitch";
import { Dialog } from "../../ui/Dialog";
import { Page } from "../../ui/Page";
import { DiceTray } from "./DiceTray";
import { ErrorToast, LiveTablePage } from "./LiveTablePage";
import { TableLog } from "./TableLog";
import { PaperHeroForm, PaperSheet, PartyList } from "./PartyList";
import { useMakeMove, useRedrawMap } from "./requests";
import { CreatureControls } from "./CreatureControls";
import { TableClock } from "./TableClock";
import { PlayerMessages, RestRequests } from "./playerMessages";
import { UndoRedo } from "./UndoRedo";

const StatBlockDialog = lazy(() => import("./StatBlockDialog"));

/** The page from which a human GM runs the table. No model takes part in it. */
export default function GmTablePage({ campaignId }: { campaignId: string }) {
  const mayRun = [useScope("rpg.sessions.manage"), useScope("rpg.secrets.read")].every(Boolean);
  const system = useQuery(campaignQuery(campaignId)).data?.default_adapter_key ?? FIFTH_EDITION;
  if (mayRun && system === FIFTH_EDITION) {
    return (
      <LiveTablePage campaignId={campaignId}>
        {(table) => <GmTable campaignId={campaignId} table={table} />}
      </LiveTablePage>
    );
  }
  return (
    <Page title={mayRun ? "This table is for 5e" : "This is the game master’s side of the screen"}>
      <p>
        <Link href={routes.campaign(campaignId)}>Go to the story</Link>
        {mayRun && ", which has this system’s sheets, checks and clocks"}.
      </p>
    </Page>
  );
}

function GmTable({ campaignId, table }: { campaignId: string; table: LiveTable }) {
  const { fight, creatures, question } = table;
  const isArchived = useQuery(campaignQuery(campaignId)).data?.archived ?? false;
  const { moving, canSend, onSend } = useMakeMove(campaignId);
  const [chosen, setChosen] = useState<{ id: string; turn: string | undefined }>();
  // A sheet stays on the creature that it was opened for, whoever is selected next, and closes if that creature goes.
  const [sheetId, setSheetId] = useState<string>();
  const sheetOf = creatures.find(({ id }) => id === sheetId);
  if (sheetId && !sheetOf) setSheetId(undefined);
  // Each new turn selects the creature whose turn it is.
  const turn = fight ? `${fight.round} ${fight.turn}` : undefined;
  const wanted = chosen && chosen.turn === turn ? chosen.id : fight?.turn;
  const selected = creatures.find(({ id }) => id === wanted) ?? creatures[0];
  const onSelect = (id: string) => setChosen({ id, turn });
  const atTable = { campaignId, scene: table, canSend, onMake: (move: Move, label: string) => onSend({ move }, label) };

  return (
    <main className="running" data-fight={fight !== null}>
      <title>{`${table.title} · Lanthorn`}</title>
      <h1 className="unseen">{table.title}</h1>
      {fight ? (
        <GmFight {...{ campaignId, table, fight, canSend, onSend, onSelect }} selectedId={selected?.id} />
      ) : (
        <div className="between-fights stack">
          {question && <QuestionCard {...atTable} question={question} onSend={onSend} />}
          <RestRequests campaignId={campaignId} table={table} />
          <PartyList campaignId={campaignId} party={creatures} selectedId={selected?.id} onSelect={onSelect} />
          <section className="stack" aria-label="The next fight">
            <div className="row heading">
              <h2>The next fight</h2>
              <Link href={routes.workbench(campaignId, "encounter")}>Weigh one up at the workbench</Link>
            </div>
            <EncounterForm campaignId={campaignId} scene={table} isAtTheTable />
          </section>
        </div>
      )}
      <aside className="side" aria-label="Behind the screen">
        <nav className="row" aria-label="Players">
          <a href={routes.screen(campaignId)} target="_blank">
            Open the player screen
          </a>
          <Link href={routes.invite(campaignId)}>Invite players</Link>
        </nav>
        <TableClock campaignId={campaignId} />
        {!isArchived && <UndoRedo campaignId={campaignId} table={table} />}
        <PlayerMessages table={table} />
        {selected && <CreatureControls key={selected.id} {...atTable} target={selected} fight={fight} />}
        <div className="row more-rulings">
          <CombatToolbar {...atTable} heroId={selected?.id} isAtTheTable />
          {selected && (selected.is_on_paper || selected.monster_id) && (
            <button className="chip" aria-haspopup="dialog" onClick={() => setSheetId(selected.id)}>
              {selected.is_on_paper ? `Edit ${selected.name}` : "Stat block"}
            </button>
          )}
        </div>
        <DiceTray campaignId={campaignId} />
        <SpoilerSwitch campaignId={campaignId} what="Secret rolls and happenings" />
        <TableLog log={table.log} empty="Rolls, blows and rulings will be listed here." />
      </aside>
      {sheetOf?.is_on_paper && (
        <PaperSheet campaignId={campaignId} hero={sheetOf} onClose={() => setSheetId(undefined)} />
      )}
      <Suspense>
        {sheetOf?.monster_id && (
          <StatBlockDialog monsterId={sheetOf.monster_id} name={sheetOf.name} onClose={() => setSheetId(undefined)} />
        )}
      </Suspense>
      <ErrorToast of={moving} />
    </main>
  );
}

interface GmFightProps {
  campaignId: string;
  table: LiveTable;
  fight: Fight;
  canSend: boolean;
  selectedId: string | undefined;
  onSend: Send;
  onSelect: (id: string) => void;
}

function GmFight({ campaignId, table, fight, canSend, selectedId, onSend, ...props }: GmFightProps) {
  const [tool, setTool] = useState<Tool>();
  const [open, setOpen] = useState<"more" | "end">();
  const redrawing = useRedrawMap(campaignId);
  // A stroke shows at once, so that the next one builds on it.
  const ground = redrawing.isPending ? redrawing.variables : fight.battlefield;
  const onSelect = ({ id }: { id: string }) => props.onSelect(id);
  const onMake = (move: Move, label: string) => onSend({ move }, label);
  const drawing = tool && {
    map: mapModeOf({
      ...{ ground, tool, selectedId, onSelect },
      creatures: everyoneIn(table),
      onGround: redrawing.mutate,
      onPlace: ({ id, name }, at) => onMake({ do: "place", target: id, at }, name),
    }),
    controls: (
      <MapTools campaignId={campaignId} ground={ground} tool={tool} onTool={setTool} onGround={redrawing.mutate} />
    ),
  };

  return (
    <FightView
      {...{ campaignId, canSend, selectedId, onSend, onSelect }}
      scene={table}
      fight={{ ...fight, battlefield: ground }}
      tool={drawing}
    >
      <div className="row stagehands">
        <button className="chip" aria-pressed={tool !== undefined} onClick={() => setTool(tool ? undefined : "tokens")}>
          {ground.has_grid ? "Edit the map" : "Picture"}
        </button>
        <button className="chip" aria-haspopup="dialog" onClick={() => setOpen("more")}>
          Reinforcements
        </button>
        <button className="chip" aria-haspopup="dialog" onClick={() => setOpen("end")}>
          End the fight
        </button>
      </div>
      {open === "more" && (
        <Dialog title="Reinforcements" shape="drawer" onClose={() => setOpen(undefined)}>
          <div className="stack">
            <EncounterForm campaignId={campaignId} scene={table} isAtTheTable />
            <h3>A player who has come late</h3>
            <PaperHeroForm campaignId={campaignId} />
          </div>
        </Dialog>
      )}
      {open === "end" && (
        <Dialog title="End the fight" onClose={() => setOpen(undefined)}>
          <EndFightForm {...{ campaignId, canSend, onMake }} scene={table} />
        </Dialog>
      )}
      <ErrorToast of={redrawing} />
    </FightView>
  );
}
