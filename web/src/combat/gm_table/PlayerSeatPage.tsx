import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { Link } from "wouter";
import { routes } from "../../app/routes";
import { inviteToken } from "../../api/inviteToken";
import { campaignQuery } from "../../api/queries";
import type { Move } from "../../api/types";
import { useScope } from "../../api/useScope";
import { CreatureDetails } from "../CreatureDetails";
import { CombatToolbar } from "../CombatToolbar";
import { PlayerFightView } from "../PlayerFightView";
import { QuestionCard } from "../QuestionCard";
import type { LiveTable } from "../types";
import { useMinWidth } from "../../ui/hooks/useMinWidth";
import { DiceTray } from "./DiceTray";
import { ErrorToast, LiveTablePage } from "./LiveTablePage";
import { BetweenFights } from "./BetweenFights";
import { TableLog } from "./TableLog";
import { useMakeMove } from "./requests";
import { TableClock } from "./TableClock";
import { MessageGmForm } from "./playerMessages";

const LOG_MIN_WIDTH_REM = 60;

/** Where an invited player follows the table and acts for their hero, most often on a phone. */
export default function PlayerSeatPage({ campaignId }: { campaignId: string }) {
  useQuery(campaignQuery(campaignId)); // Fetched for the header, which only reads the cache.
  useEffect(() => void staySignedIn().catch(() => undefined), []);
  return (
    <LiveTablePage campaignId={campaignId}>{(table) => <Seat campaignId={campaignId} table={table} />}</LiveTablePage>
  );
}

function Seat({ campaignId, table }: { campaignId: string; table: LiveTable }) {
  const { fight, question, hero_id } = table;
  const { moving, canSend, onSend } = useMakeMove(campaignId);
  const mayPlay = useScope("rpg.play");
  const campaign = useQuery(campaignQuery(campaignId)).data;
  const hasHumanGm = campaign?.solo === false && !campaign.archived;
  const isLogInSight = useMinWidth(LOG_MIN_WIDTH_REM);
  const hero = table.creatures.find(({ id }) => id === hero_id);
  const atTable = { campaignId, scene: table, canSend, onMake: (move: Move, label: string) => onSend({ move }, label) };
  const isCalledOn = table.actions.length > 0;

  return (
    <main className="running" data-fight={fight !== null}>
      <title>{`${isCalledOn ? "Your move" : (hero?.name ?? table.title)} · Lanthorn`}</title>
      <h1 className="unseen">{table.title}</h1>
      {fight ? (
        <PlayerFightView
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
              <Link href={routes.campaign(campaignId)}>Go to the story</Link> to read along and say what you do.
            </p>
          )}
          <BetweenFights table={table} />
          {mayPlay && <CombatToolbar {...atTable} heroId={hero?.id} />}
        </div>
      )}
      <aside className="side" aria-label="Your place">
        <TableClock campaignId={campaignId} />
        {hero && fight && <CreatureDetails creature={hero} />}
        {hero?.is_on_paper && (
          <small>You play {hero.name} from your own sheet. Roll here or on the table, and tell the game master.</small>
        )}
        {mayPlay && hasHumanGm && <MessageGmForm campaignId={campaignId} table={table} />}
        {mayPlay && <DiceTray campaignId={campaignId} />}
        <TableLog log={table.log} empty="Rolls and blows will be listed here." />
      </aside>
      <ErrorToast of={moving} />
    </main>
  );
}

/** Exchanges the invite token for a cookie, so that new tabs are signed in too. A GM's cookie is left as it is. */
async function staySignedIn(): Promise<void> {
  if (!inviteToken) return;
  const known = await fetch("/api/v1/rpg/me");
  const identity = known.ok ? ((await known.json()) as { campaign_id: string | null; role: string }) : undefined;
  if (known.status === 401 || (identity?.campaign_id && identity.role !== "gm")) await fetch(`/?token=${inviteToken}`);
}
