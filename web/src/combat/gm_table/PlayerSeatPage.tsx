import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { Link } from "wouter";
import { addresses } from "../../app/routes";
import { linkKey } from "../../api/inviteToken";
import { campaignQuery } from "../../api/queries";
import type { Move } from "../../api/types";
import { useScope } from "../../api/useScope";
import { Inspector } from "../CreatureDetails";
import { PlayBar } from "../CombatToolbar";
import { PlayersArena } from "../PlayerFightView";
import { QuestionCard } from "../QuestionCard";
import type { LiveTable } from "../types";
import { useWindowOf } from "../../ui/hooks/useMinWidth";
import { DiceTray } from "./DiceTray";
import { Followed, Refusal } from "./LiveTablePage";
import { Interlude } from "./BetweenFights";
import { Log } from "./TableLog";
import { useMoving } from "./requests";
import { TableClock } from "./TableClock";
import { TellTheGm } from "./playerMessages";

const ROOM_FOR_THE_LOG = 60;

/** Where an invited player follows the table and acts for their hero, most often on a phone. */
export default function SeatPage({ campaignId }: { campaignId: string }) {
  useQuery(campaignQuery(campaignId)); // For the masthead, which only watches it.
  useEffect(() => void staySignedIn().catch(() => undefined), []);
  return <Followed campaignId={campaignId}>{(table) => <Seat campaignId={campaignId} table={table} />}</Followed>;
}

function Seat({ campaignId, table }: { campaignId: string; table: LiveTable }) {
  const { fight, question, hero_id } = table;
  const { moving, canSend, onSend } = useMoving(campaignId);
  const mayPlay = useScope("rpg.play");
  const campaign = useQuery(campaignQuery(campaignId)).data;
  const hasHumanGm = campaign?.solo === false && !campaign.archived;
  const isLogInSight = useWindowOf(ROOM_FOR_THE_LOG);
  const hero = table.creatures.find(({ id }) => id === hero_id);
  const atTable = { campaignId, scene: table, canSend, onMake: (move: Move, label: string) => onSend({ move }, label) };
  const isCalledOn = table.actions.length > 0;

  return (
    <main className="running" data-fight={fight !== null}>
      <title>{`${isCalledOn ? "Your move" : (hero?.name ?? table.title)} · Lanthorn`}</title>
      <h1 className="unseen">{table.title}</h1>
      {fight ? (
        <PlayersArena
          {...{ campaignId, fight, canSend, onSend }}
          scene={table}
          latest={isLogInSight ? undefined : table.log.at(-1)}
        />
      ) : (
        <div className="between-fights stack">
          {question && isCalledOn && <QuestionCard {...atTable} question={question} onSend={onSend} />}
          {campaign?.solo && (
            <p className="notice">
              {hero && `You play ${hero.name}. `}
              <Link href={addresses.campaign(campaignId)}>Go to the story</Link> to read along and say what you do.
            </p>
          )}
          <Interlude table={table} />
          {mayPlay && <PlayBar {...atTable} heroId={hero?.id} />}
        </div>
      )}
      <aside className="side" aria-label="Your place">
        <TableClock campaignId={campaignId} />
        {hero && fight && <Inspector piece={hero} />}
        {hero?.is_on_paper && (
          <small>You play {hero.name} from your own sheet. Roll here or on the table, and tell the game master.</small>
        )}
        {mayPlay && hasHumanGm && <TellTheGm campaignId={campaignId} table={table} />}
        {mayPlay && <DiceTray campaignId={campaignId} />}
        <Log log={table.log} empty="Rolls and blows will be listed here." />
      </aside>
      <Refusal of={moving} />
    </main>
  );
}

/** Trade the link's key for the cookie, so that a view opened in a new tab is signed in too. A game master's stays. */
async function staySignedIn(): Promise<void> {
  if (!linkKey) return;
  const known = await fetch("/api/v1/rpg/me");
  const identity = known.ok ? ((await known.json()) as { campaign_id: string | null; role: string }) : undefined;
  if (known.status === 401 || (identity?.campaign_id && identity.role !== "gm")) await fetch(`/?token=${linkKey}`);
}
