import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Schemas } from "../../api/types";
import { ConfirmDialog } from "../../ui/ConfirmDialog";
import { Dialog } from "../../ui/Dialog";
import { QueryResult } from "../../ui/Loaded";
import { mapImagesQuery, useDeleteMapImage, useMapImage } from "./mapImages";

type StoredMap = Schemas["StoredMap"];

const USES = { in_play: "Under the fight that is on", used: "Used by a fight", unused: "Never used" };

interface Props {
  campaignId: string;
  /** The image under the map that is being drawn, which cannot be deleted from here. */
  laid: string | null;
  onClose: () => void;
}

/** A dialog that lists a campaign's stored map images, and deletes them. */
export function MapImagesDialog({ campaignId, laid, onClose }: Props) {
  return (
    <Dialog title="Stored pictures" shape="drawer" onClose={onClose}>
      <QueryResult query={useQuery(mapImagesQuery(campaignId))} waiting="Counting them">
        {({ items, size, most_size }) => (
          <div className="stack">
            <p className="soft">
              They take {megabytes(size)} of {megabytes(most_size)}. When a new one needs the room, those that were
              never used are deleted.
            </p>
            {items.map((picture, place) => (
              <MapImage
                key={picture.id}
                {...{ campaignId, picture }}
                name={`Picture ${place + 1}`}
                isLaid={picture.id === laid}
              />
            ))}
          </div>
        )}
      </QueryResult>
    </Dialog>
  );
}

interface MapImageProps {
  campaignId: string;
  picture: StoredMap;
  name: string;
  isLaid: boolean;
}

function MapImage({ campaignId, picture: { id, size, use }, name, isLaid }: MapImageProps) {
  const address = useMapImage(id);
  const deleting = useDeleteMapImage(campaignId);
  const [isAsking, setAsking] = useState(false);
  return (
    <article className="card stored-picture" aria-label={name}>
      {address && <img src={address} alt="" />}
      <div className="row">
        <small className="grow">
          {isLaid ? "Under this map" : USES[use]} · {megabytes(size)}
        </small>
        {!isLaid && use !== "in_play" && (
          <button type="button" className="plain" onClick={() => setAsking(true)}>
            Delete
          </button>
        )}
      </div>
      {isAsking && (
        <ConfirmDialog
          title="Delete this picture?"
          verb="Delete it"
          progress={deleting}
          onConfirm={() => deleting.mutate({ image_id: id, even_if_used: use === "used" })}
          onClose={() => setAsking(false)}
        >
          {use === "used"
            ? "A fight has used it. If an undo brings that fight back, it will have its grid and no picture."
            : "No fight has used it."}
        </ConfirmDialog>
      )}
    </article>
  );
}

/** Formats bytes in the megabytes (2^20 bytes) that the quota is counted in. */
function megabytes(bytes: number): string {
  return `${Math.ceil((10 * bytes) / 2 ** 20) / 10}\u00a0MB`;
}
