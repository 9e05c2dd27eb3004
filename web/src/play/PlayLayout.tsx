import { lazy, Suspense, useState } from "react";
import {
  FIFTH_EDITION,
  type Campaign,
  type Move,
  type OfferedAction,
  type Scene,
  type TurnRequest,
} from "../api/types";
import { useScope } from "../api/useScope";
import { HeroPicker, useActingHero } from "../characters/HeroPicker";
import { CombatToolbar } from "../combat/CombatToolbar";
import { QuestionCard } from "../combat/QuestionCard";
import { useSimpleSheets } from "../systems/simple_sheets/useSimpleSheets";
import { PartyPanel } from "./scene/PartyPanel";
import { PlacePanel } from "./scene/PlacePanel";
import { Story } from "./story/Story";
import { Checkbox } from "../ui/forms/fields";
import { QueryResult } from "../ui/Loaded";
import { LoadingMessage } from "../ui/messages";
import { OfferedActions } from "./OfferedActions";
import { BEGIN, isUnderWay } from "./turnAttempt";
import { TurnStatus } from "./TurnStatus";
import { Composer } from "./Composer";
import { LEVEL_UP, useLevelUpAction } from "./useLevelUpAction";
import { PaneSwitch, usePane } from "./PaneSwitch";
import { SceneNotices } from "./SceneNotices";
import { usePlay } from "./usePlay";
import "./PlayLayout.css";

const FightPane = lazy(() => import("../combat/FightPane"));
const SimpleSheetsBar = lazy(() => import("../systems/simple_sheets/SimpleSheetsBar"));
const SimpleSheetsPanel = lazy(() => import("../systems/simple_sheets/SimpleSheetsPanel"));

/** Lays out the story between the place and party panels, or beside a fight. A narrow window shows one at a time. */
export function PlayLayout({ campaign, scene: committed }: { campaign: Campaign; scene: Scene }) {
  const { scene, history, outbox, unplayed, isBusyUnheard, playing, waitEnds, isOffline, mayPlay, canSend } = usePlay(
    campaign,
    committed,
  );
  const [pane, show] = usePane(scene, unplayed.attempts);
  const chosen = useActingHero(campaign.id, scene);
  const hero = chosen.party.find(({ id }) => id === scene.fight?.turn) ?? chosen.hero;
  const isFifthEdition = scene.adapter_key === FIFTH_EDITION;
  const lastTurn = history.data?.at(-1);
  const simpleSheets = useSimpleSheets(campaign.id, !isFifthEdition, lastTurn?.id);
  const { character_ids } = isFifthEdition ? chosen : simpleSheets;
  const isAnothers = scene.creatures.some(
    ({ id, name }) => name === lastTurn?.speaker && !scene.own_hero_ids.includes(id),
  );
  const suggested = (!isAnothers && lastTurn?.actions.filter((action) => action.suggested)) || [];
  const heroes = chosen.party.toSorted((a, b) => Number(b === hero) - Number(a === hero));
  const { actions, openChoices } = useLevelUpAction(campaign.id, scene.actions, heroes);
  const isOpening = unplayed.attempts.some((each) => each.request.action === BEGIN && isUnderWay(each));
  const isHumanGm = useScope("rpg.sessions.manage") && !campaign.solo;
  const [isSharing, setSharing] = useState(false);
  const share = isHumanGm && isSharing;
  const play = (request: TurnRequest, label: string) => outbox.send({ ...request, character_ids, share }, label);

  function send(request: TurnRequest, label: string) {
    play(request, label);
    show("story");
  }

  const take = ({ id, label }: OfferedAction) => (id === LEVEL_UP ? openChoices() : send({ action: id }, label));
  const make = (move: Move, label: string) => send({ move }, label);
  const table = { campaignId: campaign.id, scene, canSend };
  const sheetProps = { simpleSheets, canSend, onSay: (input: string) => send({ input }, input) };
  const isAtLeisure = mayPlay && !scene.fight;
  const ownIds = mayPlay ? chosen.party.map(({ id }) => id) : [];
  const awaited = (
    <TurnStatus
      {...table}
      playing={playing}
      waitEnds={waitEnds}
      isOwnTurn={!isBusyUnheard}
      isOffline={isOffline}
      ownIds={ownIds}
      mayPlay={mayPlay}
    />
  );

  return (
    <>
      <title>{`${campaign.title} · Lanthorn`}</title>
      <SceneNotices notices={scene.notices} />
      <PaneSwitch scene={scene} hero={hero} shown={pane} onShow={show} />
      <div className="panes" data-shown={pane} data-fight={scene.fight !== null}>
        <main>
          <QueryResult query={history} waiting="Finding the page">
            {(turns) => (
              <Story
                campaign={campaign}
                scene={scene}
                turns={turns}
                attempts={unplayed.attempts}
                isBusyElsewhere={isBusyUnheard}
                isCatchingUp={history.isFetching}
                outbox={outbox}
                actorId={character_ids[0]}
              >
                {isAtLeisure && !scene.question && !isOpening && (
                  <OfferedActions actions={actions} suggested={suggested} isEnabled={canSend} onTake={take} />
                )}
                {mayPlay && scene.fight && suggested.length > 0 && (
                  <OfferedActions actions={[]} suggested={suggested} isEnabled={canSend} onTake={take} />
                )}
                {scene.fight && (
                  <button className="primary to-arms" onClick={() => show("fight")}>
                    To the battle map
                  </button>
                )}
              </Story>
            )}
          </QueryResult>
          {isAtLeisure && scene.question && <QuestionCard {...table} question={scene.question} onSend={send} />}
          {isAtLeisure && isFifthEdition && <HeroPicker actor={chosen} />}
          <Suspense>{!isFifthEdition && mayPlay && <SimpleSheetsBar {...sheetProps} />}</Suspense>
          {mayPlay ? (
            <Composer
              draft={unplayed.draft}
              intent={unplayed.intent}
              isFifthEdition={isFifthEdition}
              canSend={canSend}
              onType={(text) => outbox.setDraft(text)}
              onIntent={(intent) => outbox.setIntent(intent)}
              onSend={(input, intent) => play({ input, intent }, input)}
            >
              {awaited}
              {isHumanGm && <Checkbox label="Let the players read what I type" checked={share} onChange={setSharing} />}
            </Composer>
          ) : (
            awaited
          )}
        </main>
        {scene.fight ? (
          <div className="field-of-battle">
            <Suspense fallback={<LoadingMessage>Laying out the map</LoadingMessage>}>
              <FightPane {...table} fight={scene.fight} onSend={play} />
            </Suspense>
          </div>
        ) : (
          <div className="sides">
            <PlacePanel scene={scene} canGo={canSend} onGo={take} />
            <PartyPanel campaignId={campaign.id} scene={scene} hero={hero} lastTurnId={lastTurn?.id}>
              {mayPlay && <CombatToolbar {...table} heroId={hero?.id} onMake={make} />}
              <Suspense>{!isFifthEdition && <SimpleSheetsPanel {...sheetProps} />}</Suspense>
            </PartyPanel>
          </div>
        )}
      </div>
    </>
  );
}
