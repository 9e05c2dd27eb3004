import { lazy, Suspense, useEffect, useRef, useState, type ReactNode } from "react";
import type { Fight, Move, OfferedAction } from "../api/types";
import { ActionBar, Likeliest } from "./moves/ActionBar";
import { AimBar } from "./moves/TargetingBar";
import { InitiativeStrip } from "./InitiativeStrip";
import type { MapUse } from "./map/BattleGrid";
import { Stage } from "./map/FightMap";
import type { Entry } from "./moves/moveMenu";
import { everyoneIn } from "./creatures";
import { QuestionCard } from "./QuestionCard";
import type { InPlay, Piece, Send } from "./types";
import { useAiming } from "./moves/useTargeting";
import "./FightView.css";

const MovePanel = lazy(() => import("./moves/MovePanel"));

/** A fight, and the way to move in it. */
export interface InAFight {
  campaignId: string;
  /** Its `actions` are those open to this browser. With none, it only watches. */
  scene: InPlay;
  fight: Fight;
  canSend: boolean;
  /** False while a turn is being told, when the server still answers for the scene before it. */
  isSettled?: boolean;
  onSend: Send;
}

interface Props extends InAFight {
  selectedId: string | undefined;
  onSelect: (piece: Piece) => void;
  /** A game master's other use for the map, with the controls that take the place of the action bar. */
  tool?: { map: MapUse; controls: ReactNode };
  /** What lies over the map, and what goes between it and the bar. */
  overlay?: ReactNode;
  children?: ReactNode;
}

/** A fight: the order, the map, and the bar from which whoever is to act does so. It fills the box that it is given. */
export function Arena({ campaignId, scene, fight, canSend, isSettled = true, onSend, ...props }: Props) {
  const { selectedId, onSelect, tool } = props;
  const arena = useRef<HTMLElement>(null);
  const [panel, setPanel] = useState<{ entry?: Entry }>();
  const pieces = everyoneIn(scene);
  const isPlayed = !scene.question && scene.actions.some(({ id }) => id === "end-turn");
  const actor = isPlayed && !tool ? scene.creatures.find(({ id }) => id === fight.turn) : undefined;
  const aiming = useAiming({ campaignId, scene, fight, actor, canSend, isSettled, onSend, onSelect });
  const table = { campaignId, scene, canSend, onMake: (move: Move, label: string) => onSend({ move }, label) };
  const take = ({ id, label }: OfferedAction) => onSend({ action: id }, label);
  const toTheMap = () => arena.current?.querySelector<HTMLElement>('[data-square][tabindex="0"]')?.focus();
  useFocusOn(arena, aiming.at);

  function bar() {
    if (tool) return tool.controls;
    if (scene.question && scene.actions.length > 0)
      return <QuestionCard {...table} question={scene.question} onSend={onSend} />;
    if (actor && aiming.aim) {
      const { entry } = aiming.aim;
      const more = () => {
        setPanel({ entry });
        aiming.change(undefined);
      };
      return <AimBar aiming={aiming} aim={aiming.aim} actor={actor} pieces={pieces} canSend={canSend} onMore={more} />;
    }
    if (actor) {
      return (
        <ActionBar
          key={`${fight.round} ${actor.id}`}
          {...{ campaignId, fight, actor, aiming, canSend, isSettled }}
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
          {whoseTurn(fight, pieces)}
        </p>
        {scene.actions.length > 0 && <Likeliest offers={scene.actions} isSpent canSend={canSend} onTake={take} />}
      </>
    );
  }

  return (
    <section className="arena" aria-label="Fight" ref={arena}>
      <InitiativeStrip fight={fight} creatures={pieces} selectedId={selectedId} onChoose={aiming.choose} />
      <Stage
        fight={fight}
        creatures={pieces}
        selectedId={selectedId}
        use={tool?.map ?? aiming.map}
        onChoose={aiming.choose}
      >
        {props.overlay}
      </Stage>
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

/** Whom everyone is waiting for. */
export function whoseTurn({ turn, question, waits_for_gm }: Fight, pieces: Piece[]): string {
  if (waits_for_gm) return "Waiting for the game master";
  return question ?? `${pieces.find(({ id }) => id === turn)?.name ?? "The game master"}’s turn`;
}

/** An area is aimed on the map. And when aiming ends, the button that had the focus has gone, so the bar takes it. */
function useFocusOn(arena: { current: HTMLElement | null }, aimedAt: string | undefined): void {
  useEffect(() => {
    const find = (selector: string) => arena.current?.querySelector<HTMLElement>(selector);
    if (aimedAt === "square") find('[data-square][tabindex="0"]')?.focus({ preventScroll: true });
    return () => {
      if (aimedAt && document.activeElement === document.body) find(".action-bar")?.focus({ preventScroll: true });
    };
  }, [arena, aimedAt]);
}
