import { useState } from "react";
import type { Battlefield } from "../../api/types";
import { Field, optionsOf, Select } from "../../ui/forms/fields";
import { FileButton } from "../../ui/forms/FileButton";
import { ErrorMessage, LoadingMessage } from "../../ui/messages";
import { SegmentedControl } from "../../ui/forms/SegmentedControl";
import type { Creature, Square } from "../types";
import type { MapMode } from "./BattleGrid";
import {
  creatureAt,
  fits,
  LIGHTS,
  LONGEST_SIDE,
  paintTerrain,
  resizeBattlefield,
  TERRAIN,
  type Brush,
} from "./battlefield";
import { useUploadMapImage } from "./mapImages";
import { MapImagesDialog } from "./MapImagesDialog";
import "./MapTools.css";

export type Tool = Brush | "tokens";

const TOOLS: Record<Tool, string> = { tokens: "Move tokens", ...TERRAIN, floor: "Erase" };

/** A map that is being drawn, with the handlers for changes to it. */
export interface MapDrawing {
  ground: Battlefield;
  creatures: Creature[];
  tool: Tool;
  selectedId: string | undefined;
  onSelect: (creature: Creature) => void;
  onPlace: (creature: Creature, at: Square) => void;
  onGround: (ground: Battlefield) => void;
}

/** Returns the map's behaviour under a drawing tool. A token is dragged, or picked and then put down. */
export function mapModeOf({ ground, creatures, tool, selectedId, onSelect, onPlace, onGround }: MapDrawing): MapMode {
  if (tool !== "tokens") {
    const paint = (stroke: Square[]) => onGround(paintTerrain(ground, creatures, tool, stroke));
    return { verb: "Paint", onPick: (square) => paint([square]), onStroke: paint };
  }

  function put(creature: Creature | undefined, square: Square | undefined) {
    if (creature && square && fits(ground, creatures, creature, square)) onPlace(creature, square);
  }

  const selected = creatures.find(({ id }) => id === selectedId);
  return {
    verb: selected && `Put ${selected.name} at`,
    onPick(square) {
      const there = creatureAt(creatures, square);
      if (there && there !== selected && there.status !== "dead") onSelect(there);
      else put(selected, square);
    },
    onStroke: ([first, ...rest]) => put(first && creatureAt(creatures, first), rest.at(-1)),
  };
}

interface Props extends Pick<MapDrawing, "ground" | "tool" | "onGround"> {
  campaignId: string;
  /** Whether an image may resize the grid to its own proportions, which it must not during a fight. */
  takesShape?: boolean;
  onTool: (tool: Tool) => void;
}

export function MapTools({ campaignId, ground, tool, takesShape, onTool, onGround }: Props) {
  const uploading = useUploadMapImage(campaignId);
  const [isListing, setListing] = useState(false);
  const [columns, rows] = ground.size ?? [1, 1];

  function lay(file: File) {
    uploading.mutate(file, {
      onSuccess: ({ id, width, height }) =>
        onGround({
          ...(takesShape ? resizeBattlefield(ground, columns, (columns * height) / width) : ground),
          image: id,
        }),
    });
  }

  return (
    <div className="map-tools">
      {ground.has_grid && <SegmentedControl label="Tool" words={TOOLS} chosen={tool} onChange={onTool} />}
      <div className="row">
        {ground.has_grid && (
          <>
            <SideLengthField
              key={`${columns} across`}
              label="Columns"
              length={columns}
              onChange={(it) => onGround(resizeBattlefield(ground, it, rows))}
            />
            <SideLengthField
              key={`${rows} down`}
              label="Rows"
              length={rows}
              onChange={(it) => onGround(resizeBattlefield(ground, columns, it))}
            />
          </>
        )}
        <Select
          label="Light"
          value={ground.light}
          options={optionsOf(LIGHTS)}
          onChange={(light) => onGround({ ...ground, light })}
        />
        <FileButton
          label={ground.image ? "Change the picture" : "Lay a picture under it"}
          accept="image/*"
          onChoose={lay}
        />
        {ground.image && (
          <button type="button" className="plain" onClick={() => onGround({ ...ground, image: null })}>
            Remove the picture
          </button>
        )}
        <button type="button" className="plain" aria-haspopup="dialog" onClick={() => setListing(true)}>
          Stored pictures
        </button>
        {uploading.isPending && <LoadingMessage>Unrolling it</LoadingMessage>}
      </div>
      {uploading.error && <ErrorMessage message={uploading.error.message} />}
      {isListing && <MapImagesDialog campaignId={campaignId} laid={ground.image} onClose={() => setListing(false)} />}
    </div>
  );
}

interface SideLengthFieldProps {
  label: string;
  length: number;
  onChange: (length: number) => void;
}

/** It counts once it is entered or left, since the 2 on the way to 20 would cut most of the map away. */
function SideLengthField({ label, length, onChange }: SideLengthFieldProps) {
  function settle({ valueAsNumber: typed }: HTMLInputElement) {
    if (typed >= 1 && typed !== length) onChange(typed);
  }

  return (
    <Field
      label={label}
      type="number"
      min={1}
      max={LONGEST_SIDE}
      defaultValue={length}
      onChange={() => undefined}
      onBlur={({ target }) => settle(target)}
      onKeyDown={(event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        settle(event.currentTarget);
      }}
    />
  );
}
