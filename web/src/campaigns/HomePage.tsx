import { useQuery } from "@tanstack/react-query";
import { Link, Redirect, useLocation } from "wouter";
import { routes } from "../app/routes";
import { allCampaignsQuery, identityQuery } from "../api/queries";
import type { Campaign } from "../api/types";
import { useScope } from "../api/useScope";
import lantern from "../assets/lantern.svg";
import { historyQuery } from "../play/turnHistory";
import { loadStored } from "../ui/storage";
import { FileButton } from "../ui/forms/FileButton";
import { Icon } from "../ui/Icon";
import { QueryResult } from "../ui/Loaded";
import { ErrorMessage, LoadingMessage } from "../ui/messages";
import { useImportCampaign } from "./mutations";
import { ContinueCard } from "./ContinueCard";
import { CampaignList } from "./CampaignList";
import { useCampaignUrl } from "./useCampaignUrl";
import "./HomePage.css";

/** Lists the campaigns, with links to continue the last or start one. An invited user goes straight to theirs. */
export function HomePage() {
  const only = useQuery(identityQuery).data?.campaign_id;
  const campaigns = useQuery({ ...allCampaignsQuery, enabled: !only, gcTime: 0 });
  if (only) return <Redirect to={routes.campaign(only)} replace />;
  return (
    <main className="page home">
      <title>Lanthorn</title>
      <QueryResult query={campaigns} waiting="Fetching your campaigns">
        {({ items }) => <Home campaigns={items} />}
      </QueryResult>
    </main>
  );
}

function Home({ campaigns }: { campaigns: Campaign[] }) {
  const canBegin = useScope("rpg.campaigns.manage");
  const inPlay = campaigns.filter(({ archived }) => !archived);
  const archived = campaigns.filter((campaign) => campaign.archived);
  const opened = inPlay.find(({ id }) => id === loadStored("last-campaign"));
  const last = opened ?? inPlay[0];
  // The first start seeds a demo campaign, which is not offered to continue until it has been opened or played.
  const mayBeTheDemo = !opened && campaigns.length === 1 && last?.solo === true;
  const turns = useQuery({ ...historyQuery(last?.id ?? ""), enabled: mayBeTheDemo });
  const demo = mayBeTheDemo && turns.data?.length === 0 ? last : undefined;
  if (mayBeTheDemo && turns.isPending) return null;

  return (
    <div className="stack">
      {last && !(demo && canBegin) ? (
        <>
          <h1>Welcome back</h1>
          <ContinueCard campaign={last} />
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
      {canBegin && <GettingStarted demo={demo} />}
      <div className="shelf-head row">
        {inPlay.length > 0 && <h2>Campaigns</h2>}
        {canBegin && <NewCampaignLinks />}
      </div>
      <CampaignList label="In play" campaigns={inPlay} />
      {archived.length > 0 && (
        <>
          <h2>Archived</h2>
          <p className="soft">These can be read, but not played or changed.</p>
          <CampaignList label="Archived" campaigns={archived} />
        </>
      )}
    </div>
  );
}

function NewCampaignLinks() {
  const [, navigate] = useLocation();
  const campaignUrl = useCampaignUrl();
  const importing = useImportCampaign();
  const open = (file: File) => importing.mutate(file, { onSuccess: (campaign) => navigate(campaignUrl(campaign)) });
  return (
    <>
      <Link className="button" href={routes.newCampaign()}>
        New campaign
      </Link>
      {importing.isPending ? <LoadingMessage>Checking the file</LoadingMessage> : <FileButton onChoose={open} />}
      {importing.error && (
        <ErrorMessage message={`${importing.variables.name} was not imported. ${importing.error.message}`} />
      )}
    </>
  );
}

function GettingStarted({ demo }: { demo: Campaign | undefined }) {
  return (
    <>
      <div className="doors">
        <Link href={demo ? routes.campaign(demo.id) : routes.solo}>
          <strong>
            <Icon name="die" /> Play solo
          </strong>
          <span>
            {demo
              ? `Begin ${demo.title}, with a hero ready and Lanthorn as your DM.`
              : "Choose a hero and a story, with Lanthorn as your DM."}
          </span>
        </Link>
        <Link href={routes.newTable}>
          <strong>
            <Icon name="book" /> Run a table
          </strong>
          <span>Track fights, maps and loot for your own players. It needs no model and no hero.</span>
        </Link>
      </div>
      {demo && (
        <p className="aside">
          Or <Link href={routes.solo}>choose your own hero and story</Link>.
        </p>
      )}
    </>
  );
}
