import { useQuery } from "@tanstack/react-query";
import { Link, Redirect, useLocation } from "wouter";
import { addresses } from "../app/routes";
import { allCampaignsQuery, identityQuery } from "../api/queries";
import type { Campaign } from "../api/types";
import { useScope } from "../api/useScope";
import lantern from "../assets/lantern.svg";
import { historyQuery } from "../play/turnHistory";
import { load } from "../ui/storage";
import { FileButton } from "../ui/forms/FileButton";
import { Icon } from "../ui/Icon";
import { Loaded } from "../ui/Loaded";
import { Trouble, Waiting } from "../ui/messages";
import { useCampaignImport } from "./mutations";
import { Continue } from "./ContinueCard";
import { Shelf } from "./CampaignList";
import { useWayIn } from "./useCampaignUrl";
import "./HomePage.css";

/** Every campaign, the way back into the last, and the ways to begin. A link to one table leads straight there. */
export function HomePage() {
  const only = useQuery(identityQuery).data?.campaign_id;
  const campaigns = useQuery({ ...allCampaignsQuery, enabled: !only, gcTime: 0 });
  if (only) return <Redirect to={addresses.campaign(only)} replace />;
  return (
    <main className="page home">
      <title>Lanthorn</title>
      <Loaded query={campaigns} waiting="Fetching your campaigns">
        {({ items }) => <Home campaigns={items} />}
      </Loaded>
    </main>
  );
}

function Home({ campaigns }: { campaigns: Campaign[] }) {
  const canBegin = useScope("rpg.campaigns.manage");
  const inPlay = campaigns.filter(({ archived }) => !archived);
  const archived = campaigns.filter((campaign) => campaign.archived);
  const opened = inPlay.find(({ id }) => id === load("last-campaign"));
  const last = opened ?? inPlay[0];
  // The first start seeds a demo, which is nothing to continue until it has been opened or played.
  const mayBeTheDemo = !opened && campaigns.length === 1 && last?.solo === true;
  const turns = useQuery({ ...historyQuery(last?.id ?? ""), enabled: mayBeTheDemo });
  const demo = mayBeTheDemo && turns.data?.length === 0 ? last : undefined;
  if (mayBeTheDemo && turns.isPending) return null;

  return (
    <div className="stack">
      {last && !(demo && canBegin) ? (
        <>
          <h1>Welcome back</h1>
          <Continue campaign={last} />
        </>
      ) : (
        <header className="welcome">
          <img src={lantern} alt="" width={84} height={84} />
          <h1>Welcome to Lanthorn</h1>
          <p className="prose">
            {canBegin
              ? "A game master that rolls every die in the open, keeps the rules, and remembers your story."
              : "There is no campaign yet. Ask your game master to begin one."}
          </p>
        </header>
      )}
      {canBegin && <Doors demo={demo} />}
      <div className="shelf-head row">
        {inPlay.length > 0 && <h2>Campaigns</h2>}
        {canBegin && <Beginnings />}
      </div>
      <Shelf label="In play" campaigns={inPlay} />
      {archived.length > 0 && (
        <>
          <h2>Archived</h2>
          <p className="soft">These can be read, but not played or changed.</p>
          <Shelf label="Archived" campaigns={archived} />
        </>
      )}
    </div>
  );
}

function Beginnings() {
  const [, navigate] = useLocation();
  const wayIn = useWayIn();
  const importing = useCampaignImport();
  const open = (file: File) => importing.mutate(file, { onSuccess: (campaign) => navigate(wayIn(campaign)) });
  return (
    <>
      <Link className="button" href={addresses.newCampaign()}>
        New campaign
      </Link>
      {importing.isPending ? <Waiting>Checking the file</Waiting> : <FileButton onChoose={open} />}
      {importing.error && (
        <Trouble message={`${importing.variables.name} was not imported. ${importing.error.message}`} />
      )}
    </>
  );
}

function Doors({ demo }: { demo: Campaign | undefined }) {
  return (
    <>
      <div className="doors">
        <Link href={demo ? addresses.campaign(demo.id) : addresses.solo}>
          <strong>
            <Icon name="die" /> Play solo
          </strong>
          <span>
            {demo
              ? `Begin ${demo.title}, with a hero ready and Lanthorn as your DM.`
              : "Choose a hero and a story, with Lanthorn as your DM."}
          </span>
        </Link>
        <Link href={addresses.newTable}>
          <strong>
            <Icon name="book" /> Run a table
          </strong>
          <span>Track fights, maps and loot for your own players. It needs no model and no hero.</span>
        </Link>
      </div>
      {demo && (
        <p className="aside">
          Or <Link href={addresses.solo}>choose your own hero and story</Link>.
        </p>
      )}
    </>
  );
}
