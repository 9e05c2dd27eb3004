import { lazy, Suspense, useEffect, useRef, useState, type ReactNode } from "react";
import type { Fight, Move, OfferedAction } from "../api/types";
import { ActionBar, SuggestedMoves } from "./moves/ActionBar";
import { TargetingBar } from "./moves/TargetingBar";
import { InitiativeStrip } from "./InitiativeStrip";
import type { MapMode } from "./map/BattleGrid";
import { FightMap } from "./map/FightMap";
import type { MenuEntry } from "./moves/moveMenu";
import { everyoneIn } from "./creatures";
import { QuestionCard } from "./QuestionCard";
import type { Creature, Send, TableState } from "./types";
import { useTargeting } from "./moves/useTargeting";
import "./FightView.css";

const MovePanel = lazy(() => import("./moves/MovePanel"));

/** The props of a view of a fight: its state, and how to send moves. */
export interface FightProps {
  campaignId: string;
  /** Its `actions` are those open to this browser. With none, the browser only watches. */
  scene: TableState;
  fight: Fight;
  canSend: boolean;
  /** False while a turn is being narrated, when the server still answers for the scene before it. */
  isSettled?: boolean;
  onSend: Send;
}

interface Props extends FightProps {
  selectedId: string | undefined;
  onSelect: (creature: Creature) => void;
  /** A GM's map tool, with the controls that replace the action bar. */
  tool?: { map: MapMode; controls: ReactNode };
  /** Content to show over the map, and between the map and the action bar. */
  overlay?: ReactNode;
  children?: ReactNode;
}

/** Shows a fight's initiative order, its map, and the action bar of whoever acts. It fills its container. */
export function FightView({ campaignId, scene, fight, canSend, isSettled = true, onSend, ...props }: Props) {
  const { selectedId, onSelect, tool } = props;
  const arena = useRef<HTMLElement>(null);
  const [panel, setPanel] = useState<{ entry?: MenuEntry }>();
  const creatures = everyoneIn(scene);
  const isPlayed = !scene.question && scene.actions.some(({ id }) => id === "end-turn");
  const actor = isPlayed && !tool ? scene.creatures.find(({ id }) => id === fight.turn) : undefined;
  const targeting = useTargeting({ campaignId, scene, fight, actor, canSend, isSettled, onSend, onSelect });
  const table = { campaignId, scene, canSend, onMake: (move: Move, label: string) => onSend({ move }, label) };
  const take = ({ id, label }: OfferedAction) => onSend({ action: id }, label);
  const toTheMap = () => arena.current?.querySelector<HTMLElement>('[data-square][tabindex="0"]')?.focus();
  useFocusOn(arena, targeting.at);

  function bar() {
    if (tool) return tool.controls;
    if (scene.question && scene.actions.length > 0)
      return <QuestionCard {...table} question={scene.question} onSend={onSend} />;
    if (actor && targeting.aim) {
      const { entry } = targeting.aim;
      const more = () => {
        setPanel({ entry });
        targeting.change(undefined);
      };
      return (
        <TargetingBar
          targeting={targeting}
          aim={targeting.aim}
          actor={actor}
          creatures={creatures}
          canSend={canSend}
          onMore={more}
        />
      );
    }
    if (actor) {
      return (
        <ActionBar
          key={`${fight.round} ${actor.id}`}
          {...{ campaignId, fight, actor, targeting, canSend, isSettled }}
          offers={scene.actions}
          onTake={take}
          onOpen={(entry) => setPanel({ entry })}
          onMap={fight.reachable.length > 0 ? toTheMap : undefined}
        />
      );
    }
    return (
      <>
        <p className="whose-turn" role="status">
          {describeTurn(fight, creatures)}
        </p>
        {scene.actions.length > 0 && <SuggestedMoves offers={scene.actions} isSpent canSend={canSend} onTake={take} />}
      </>
    );
  }

  return (
    <section className="arena" aria-label="Fight" ref={arena}>
      <InitiativeStrip fight={fight} creatures={creatures} selectedId={selectedId} onChoose={targeting.choose} />
      <FightMap
        fight={fight}
        creatures={creatures}
        selectedId={selectedId}
        use={tool?.map ?? targeting.map}
        onChoose={targeting.choose}
      >
        {props.overlay}
      </FightMap>
      {props.children}
      <div className="action-bar" tabIndex={-1}>
        {bar()}
      </div>
      <Suspense>
        {panel && actor && (
          <MovePanel
            {...table}
            playable={[actor]}
            firstId={actor.id}
            firstEntry={panel.entry}
            onClose={() => setPanel(undefined)}
          />
        )}
      </Suspense>
    </section>
  );
}

/** Says whom everyone is waiting for. */
export function describeTurn({ turn, question, waits_for_gm }: Fight, creatures: Creature[]): string {
  if (waits_for_gm) return "Waiting for the game master";
  return question ?? `${creatures.find(({ id }) => id === turn)?.name ?? "The game master"}’s turn`;
}

/** Focuses the map while an area is aimed, and the action bar when aiming ends, since the focused button has gone. */
function useFocusOn(arena: { current: HTMLElement | null }, aimedAt: string | undefined): void {
  useEffect(() => {
    const find = (selector: string) => arena.current?.querySelector<HTMLElement>(selector);
    if (aimedAt === "square") find('[data-square][tabindex="0"]')?.focus({ preventScroll: true });
    return () => {
      if (aimedAt && document.activeElement === document.body) find(".action-bar")?.focus({ preventScroll: true });
    };
  }, [arena, aimedAt]);
}
