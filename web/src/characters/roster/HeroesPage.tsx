import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { addresses } from "../../app/routes";
import { Trouble } from "../../ui/messages";
import { Page } from "../../ui/Page";
import { pressedOnce } from "../../ui/singleClick";
import { rosterQuery } from "../queries";
import { useRights } from "../usePermissions";
import { recruit, useArrival } from "../mutations";
import { ReadyMade } from "./QuickBuild";
import { Roster } from "./Roster";

/** A campaign's party, and for the game master the ways to add to it. */
export function HeroesPage({ campaignId }: { campaignId: string }) {
  const { isGm, canKeepOwn } = useRights();
  return (
    <Page title="Heroes" isWide>
      <Roster campaignId={campaignId} whenEmpty="No hero has a sheet here yet." />
      <p>
        <Link href={addresses.catalog}>Catalog of features and spells</Link>
      </p>
      {isGm && canKeepOwn && <OwnCharacters campaignId={campaignId} />}
      {isGm && <ReadyMade campaignId={campaignId} />}
    </Page>
  );
}

function OwnCharacters({ campaignId }: { campaignId: string }) {
  const characters = useQuery(rosterQuery(null)).data?.items ?? [];
  const joining = useArrival((character_id: string) => recruit(campaignId, { character_id }));
  return (
    <section className="stack" aria-label="Bring one of your characters">
      <h2>Bring one of your characters</h2>
      <p className="soft">
        The campaign keeps its own copy. <Link href={addresses.characters}>Build or import a character</Link>
      </p>
      {joining.error && <Trouble message={joining.error.message} />}
      {characters.length > 0 && (
        <ul className="tiles">
          {characters.map(({ id, name, description }) => (
            <li key={id}>
              <button className="tile" {...pressedOnce(() => joining.mutate(id), !joining.isPending)}>
                <strong>{name}</strong> <span>{description}</span> <small>Add to the party</small>
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
