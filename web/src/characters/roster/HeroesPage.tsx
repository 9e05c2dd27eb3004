import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { routes } from "../../app/routes";
import { ErrorMessage } from "../../ui/messages";
import { Page } from "../../ui/Page";
import { singleClick } from "../../ui/singleClick";
import { rosterQuery } from "../queries";
import { usePermissions } from "../usePermissions";
import { recruit, useCreateCharacter } from "../mutations";
import { QuickBuild } from "./QuickBuild";
import { Roster } from "./Roster";

/** The page that lists a campaign's party, to which the GM can add heroes. */
export function HeroesPage({ campaignId }: { campaignId: string }) {
  const { isGm, canKeepOwn } = usePermissions();
  return (
    <Page title="Heroes" isWide>
      <Roster campaignId={campaignId} whenEmpty="No hero has a sheet here yet." />
      <p>
        <Link href={routes.catalog}>Catalog of features and spells</Link>
      </p>
      {isGm && canKeepOwn && <OwnCharacters campaignId={campaignId} />}
      {isGm && <QuickBuild campaignId={campaignId} />}
    </Page>
  );
}

function OwnCharacters({ campaignId }: { campaignId: string }) {
  const characters = useQuery(rosterQuery(null)).data?.items ?? [];
  const joining = useCreateCharacter((character_id: string) => recruit(campaignId, { character_id }));
  return (
    <section className="stack" aria-label="Bring one of your characters">
      <h2>Bring one of your characters</h2>
      <p className="soft">
        The campaign keeps its own copy. <Link href={routes.characters}>Build or import a character</Link>
      </p>
      {joining.error && <ErrorMessage message={joining.error.message} />}
      {characters.length > 0 && (
        <ul className="tiles">
          {characters.map(({ id, name, description }) => (
            <li key={id}>
              <button className="tile" {...singleClick(() => joining.mutate(id), !joining.isPending)}>
                <strong>{name}</strong> <span>{description}</span> <small>Add to the party</small>
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
