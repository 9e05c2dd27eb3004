import { memo, useEffect, useRef, useState, type CSSProperties, type ReactNode } from "react";
import type { Battlefield, Fight } from "../../api/types";
import { Token } from "../../play/scene/Token";
import { hasStats } from "../creatures";
import type { Creature, Square } from "../types";
import { COVER, covers, LIGHTS, TERRAIN, TERRAINS, type Terrain } from "./battlefield";
import { useMapImage } from "./mapImages";
import { useIsCropped } from "./useIsCropped";
import { useGridPointer, type Gestures } from "./useGridPointer";
import "./BattleGrid.css";

/** What the map highlights and does in its current use, such as moving, targeting or drawing. */
export interface MapMode extends Gestures {
  /** What picking a square does, such as `Move to`. */
  verb?: string;
  /** The only squares that `verb` applies to. Without it, it applies to all. */
  reachable?: Square[];
  /** The squares to light up, as an area or as the way to somewhere. */
  area?: number[][];
  path?: number[][];
  picked?: Square;
  /** The creatures that are or could be aimed at, by id, each with a few characters to show on it. */
  badges?: Partial<Record<string, string>>;
}

interface Props extends MapMode {
  label: string;
  ground: Battlefield;
  zones?: Fight["zones"];
  creatures: Creature[];
  actingId?: string | null;
  selectedId?: string;
}

/** A top-down grid of the battlefield. It is one tab stop, and the arrow keys go from square to square. */
export function BattleGrid({ label, ground, zones = [], creatures, actingId, selectedId, ...use }: Props) {
  const { focused, stroke, handlers } = useGridPointer(use);
  const picture = useMapImage(ground.image);
  const frame = useRef<HTMLDivElement>(null);
  const isCropped = useIsCropped(frame);
  const [isWhole, setWhole] = useState(false);
  const [columns, rows] = ground.size ?? extentOf(creatures);
  const reachable = use.reachable && new Set(use.reachable.map(String));
  const [area, path] = [new Set([...(use.area ?? []), ...stroke].map(String)), new Set(use.path?.map(String))];
  const terrain = new Map(TERRAINS.flatMap((kind) => ground[kind].map((square) => [String(square), kind] as const)));
  const zoned = zones.map((zone) => ({ ...zone, names: new Set(zone.squares.map(String)) }));
  const acting = creatures.find(({ id }) => id === actingId)?.at;
  const actingOn = String(acting);
  const tabStop = String(focused ?? use.picked ?? acting ?? [0, 0]);
  useEffect(() => bringIntoView(frame.current, actingOn), [actingOn, isWhole]);

  function cell(square: Square) {
    const name = String(square);
    const [kind, over] = [terrain.get(name), zoned.filter(({ names }) => names.has(name))];
    const words = [
      `${use.verb && (reachable?.has(name) ?? true) ? use.verb : "Square"} ${name}`,
      ...creatures.filter((creature) => covers(creature, square)).map((creature) => creature.name),
      ...(kind ? [TERRAIN[kind]] : []),
      ...over.map((zone) => zone.name),
    ];
    return (
      <Cell
        key={name}
        name={name}
        words={words.join(", ")}
        terrain={kind}
        zone={over.length > 0 ? over.flatMap((zone) => zone.terrain).join(" ") : undefined}
        light={area.has(name) ? "area" : path.has(name) ? "path" : reachable?.has(name) ? "reachable" : undefined}
        isPicked={name === String(use.picked)}
        isTabStop={name === tabStop}
      />
    );
  }

  const shape = { "--columns": columns, "--rows": rows } as CSSProperties;
  return (
    <div className="battle-map" data-whole={isWhole} style={shape}>
      <div className="map-frame" ref={frame}>
        <div className="battle-grid" role="group" aria-label={label} data-light={ground.light} {...handlers}>
          {picture && <img src={picture} alt="" />}
          {Array.from({ length: columns * rows }, (_, n) => cell([n % columns, Math.floor(n / columns)]))}
          {creatures.map(
            (each) =>
              each.at && (
                <div
                  key={each.id}
                  className="counter"
                  aria-hidden
                  data-selected={each.id === selectedId}
                  data-marked={use.badges?.[each.id] !== undefined}
                  data-status={each.status}
                  style={{ "--column": each.at[0], "--row": each.at[1], "--span": each.span } as CSSProperties}
                >
                  <Token creature={each} isActing={each.id === actingId} isHidden={hasStats(each) && each.is_hidden} />
                  {use.badges?.[each.id] && <b>{use.badges[each.id]}</b>}
                </div>
              ),
          )}
        </div>
      </div>
      <Legend ground={ground} zones={zones}>
        {(isCropped || isWhole) && (
          <li>
            <button type="button" className="plain" onClick={() => setWhole(!isWhole)}>
              {isWhole ? "Larger squares" : "Whole map"}
            </button>
          </li>
        )}
      </Legend>
    </div>
  );
}

interface CellProps {
  name: string;
  words: string;
  terrain: Terrain | undefined;
  zone: string | undefined;
  light: "area" | "path" | "reachable" | undefined;
  isPicked: boolean;
  isTabStop: boolean;
}

const Cell = memo(function Cell({ name, words, terrain, zone, light, isPicked, isTabStop }: CellProps) {
  return (
    <button
      type="button"
      aria-label={words}
      aria-current={isPicked || undefined}
      data-square={name}
      data-terrain={terrain}
      data-zone={zone}
      data-lit={light}
      tabIndex={isTabStop ? 0 : -1}
    />
  );
});

function Legend({ ground, zones, children }: { ground: Battlefield; zones: Fight["zones"]; children: ReactNode }) {
  return (
    <ul className="map-legend" aria-label="Legend">
      <li>{LIGHTS[ground.light]}, 5 feet to a square</li>
      {TERRAINS.filter((kind) => ground[kind].length > 0).map((kind) => (
        <li key={kind}>
          <i data-terrain={kind} /> {COVER[kind] ?? TERRAIN[kind]}
        </li>
      ))}
      {zones.map(({ name, terrain }, index) => (
        <li key={index}>
          <i data-zone={terrain.join(" ")} /> {name} {terrain.length > 0 && `(${terrain.join(", ")})`}
        </li>
      ))}
      {children}
    </ul>
  );
}

/** Scroll a map that is larger than its frame, and not the page around it, if a square is out of sight. */
function bringIntoView(frame: HTMLElement | null, name: string): void {
  const square = frame?.querySelector(`[data-square="${name}"]`)?.getBoundingClientRect();
  if (!frame || !square) return;
  const { left, right, top, bottom } = frame.getBoundingClientRect();
  if (square.left >= left && square.right <= right && square.top >= top && square.bottom <= bottom) return;
  frame.scrollBy(square.left - (left + right) / 2, square.top - (top + bottom) / 2);
}

/** Sizes the grid of an unbounded battlefield to hold everyone, with a turn's movement to spare. */
function extentOf(creatures: Creature[]): Square {
  const along = (axis: 0 | 1) => Math.max(0, ...creatures.map(({ at, span }) => (at ? at[axis] + span : 0))) + 6;
  return [along(0), along(1)];
}
