import { Fragment } from "react";
import { FIFTH_EDITION, type Listing, type OfferedAction, type Scene } from "../../api/types";
import { Icon } from "../../ui/Icon";
import { singleClick } from "../../ui/singleClick";
import { StoryProgress } from "./StoryProgress";
import "./panels.css";

interface Props {
  scene: Scene;
  canGo: boolean;

  onGo: (way: OfferedAction) => void;
}

/** The side panel with the current place, its exits, the people there, and the quests. */
export function PlacePanel({ scene, canGo, onGo }: Props) {
  const { place, actions, people, quests } = scene;
  const exits = actions.filter(({ kind }) => kind === "travel");

  return (
    <aside className="scene place-panel" aria-label="Scene" tabIndex={0}>
      <section className="whereabouts" aria-label={scene.adapter_key === FIFTH_EDITION ? "Place" : "This scene"}>
        <h2>{place?.name ?? "No scene yet"}</h2>
        <p className="soft">
          {place?.summary ?? "Once the story is somewhere, the place and its people are shown here."}
        </p>
      </section>
      {exits.length > 0 && (
        <section aria-label="Exits">
          <h2>Exits</h2>
          <div className="exits">
            {exits.map((way) => (
              <button key={way.id} {...singleClick(() => onGo(way), canGo)}>
                <Icon name="arrow" /> {way.label}
              </button>
            ))}
          </div>
        </section>
      )}
      <Listings title="People" listings={people} />
      <Listings title="Quests" listings={quests.toSorted((a, b) => Number(isOver(a)) - Number(isOver(b)))} />
      <StoryProgress scene={scene} />
    </aside>
  );
}

function isOver({ status }: Listing): boolean {
  return status === "done" || status === "failed";
}

function Listings({ title, listings }: { title: string; listings: Listing[] }) {
  if (listings.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {listings.map((listing) => (
        <div key={listing.id}>
          <h3>
            {listing.name}
            {listing.status?.split(", ").map((status, index) => (
              <Fragment key={index}>
                {" "}
                <span className="tag">{status}</span>
              </Fragment>
            ))}
          </h3>
          {!isOver(listing) && <p className="soft">{listing.summary}</p>}
        </div>
      ))}
    </section>
  );
}
