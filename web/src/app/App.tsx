import { useQuery } from "@tanstack/react-query";
import { lazy, Suspense } from "react";
import { Link, Redirect, Route, Switch, useLocation, useRoute } from "wouter";
import { addresses } from "./routes";
import { isSignedOut } from "../api/errors";
import { identityQuery, modelQuery } from "../api/queries";
import { HomePage } from "../campaigns/HomePage";
import { ModelProgress } from "../models/ModelProgress";
import { SettingsPage } from "../models/SettingsPage";
import { WithAStoryteller } from "../models/FirstModelChoice";
import { PlayPage } from "../play/PlayPage";
import { Loaded } from "../ui/Loaded";
import { Waiting } from "../ui/messages";
import { Page } from "../ui/Page";
import { Masthead } from "./Header";
import { Mishap } from "./ErrorBoundary";
import { SignIn } from "./SignIn";

const NewCampaignPage = lazy(() => import("../campaigns/NewCampaignPage"));
const WorldPage = lazy(() => import("../world/WorldPage"));
const ProposalsPage = lazy(() => import("../world/proposals/ProposalsPage"));
const LibraryPage = lazy(() => import("../library/LibraryPage"));
const CharacterViews = lazy(() => import("../characters/CharacterRoutes"));
const BestiaryViews = lazy(() => import("../combat/monsters/BestiaryRoutes"));
const SystemViews = lazy(() => import("../systems/SystemRoutes"));
const SoloPage = lazy(() => import("../campaigns/adventures/NewSoloGamePage"));
const SessionZeroPage = lazy(() => import("../campaigns/adventures/SessionZeroPage"));
const JournalPage = lazy(() => import("../memory/JournalPage"));
const DmNotesPage = lazy(() => import("../play/spoilers/DmNotesPage"));
const HouseRulesPage = lazy(() => import("../systems/house_rules/HouseRulesPage"));
const WorkbenchPage = lazy(() => import("../workbench/WorkbenchPage"));
const LedgerPage = lazy(() => import("../world/ledger/LedgerPage"));
const LorePage = lazy(() => import("../world/lore/LorePage"));
const RunPage = lazy(() => import("../combat/gm_table/GmTablePage"));
const ScreenPage = lazy(() => import("../combat/gm_table/PlayerScreenPage"));
const SeatPage = lazy(() => import("../combat/gm_table/PlayerSeatPage"));
const InvitePage = lazy(() => import("../combat/gm_table/InvitePage"));

// The router cannot work these out from a path with two optional steps.
type Bench = { campaignId: string; tab?: string; resultId?: string };

/** The whole app: sign in, and then the view that the address names. */
export function App() {
  const [location] = useLocation();
  const [isScreen] = useRoute(addresses.screen(":campaignId"));
  const identity = useQuery(identityQuery);
  const model = useQuery({ ...modelQuery, enabled: identity.data?.can_configure ?? false });
  const fetching = (
    <div className="unloaded">
      <Waiting>Finding the page</Waiting>
    </div>
  );

  if (identity.error && isSignedOut(identity.error)) return <SignIn refusal={identity.error} />;
  return (
    <>
      {!isScreen && <Masthead isSignedIn={identity.data !== undefined} />}
      {!isScreen && model.data && <ModelProgress model={model.data} />}
      <Mishap location={location}>
        <Suspense fallback={fetching}>
          <Loaded query={identity} waiting="Lighting the lamp">
            {() => <Views />}
          </Loaded>
        </Suspense>
      </Mishap>
    </>
  );
}

function Views() {
  return (
    <Switch>
      <Route path="/" component={HomePage} />
      <Route path="/new" component={NewCampaignPage} />
      <Route path="/settings" component={SettingsPage} />
      <Route path={/^(\/campaigns\/[^/]+)?\/library$/}>
        <LibraryPage />
      </Route>
      <Route path="/campaigns">
        <Redirect to={addresses.home} replace />
      </Route>
      <Route path="/characters/bestiary/*?">
        <BestiaryViews />
      </Route>
      <Route path={/^\/(characters|campaigns\/[^/]+\/heroes)(\/|$)/}>
        <CharacterViews />
      </Route>
      <Route path="/systems/*?">
        <SystemViews />
      </Route>
      <Route path="/solo">
        <WithAStoryteller>
          <SoloPage />
        </WithAStoryteller>
      </Route>
      <Route path="/campaigns/:campaignId/session-zero">
        {({ campaignId }) => <SessionZeroPage key={campaignId} campaignId={campaignId} />}
      </Route>
      <Route path="/campaigns/:campaignId/rules">
        {({ campaignId }) => <HouseRulesPage key={campaignId} campaignId={campaignId} />}
      </Route>
      <Route path="/campaigns/:campaignId/journal">
        {({ campaignId }) => <JournalPage key={campaignId} campaignId={campaignId} />}
      </Route>
      <Route path="/campaigns/:campaignId/dm-notes">
        {({ campaignId }) => <DmNotesPage key={campaignId} campaignId={campaignId} />}
      </Route>
      <Route<Bench> path="/campaigns/:campaignId/workbench/:tab?/:resultId?">
        {(params) => <WorkbenchPage key={params.campaignId} {...params} />}
      </Route>
      <Route path="/campaigns/:campaignId/ledger">
        {(params) => <LedgerPage key={params.campaignId} {...params} />}
      </Route>
      <Route path="/campaigns/:campaignId/lore/:loreId?">
        {(params) => <LorePage key={params.campaignId} {...params} />}
      </Route>
      <Route path="/campaigns/:campaignId/world">
        {({ campaignId }) => <WorldPage key={campaignId} campaignId={campaignId} />}
      </Route>
      <Route path="/campaigns/:campaignId/proposals">
        {({ campaignId }) => <ProposalsPage key={campaignId} campaignId={campaignId} />}
      </Route>
      <Route path="/campaigns/:campaignId/run">
        {({ campaignId }) => <RunPage key={campaignId} campaignId={campaignId} />}
      </Route>
      <Route path="/campaigns/:campaignId/screen">
        {({ campaignId }) => <ScreenPage key={campaignId} campaignId={campaignId} />}
      </Route>
      <Route path="/campaigns/:campaignId/seat">
        {({ campaignId }) => <SeatPage key={campaignId} campaignId={campaignId} />}
      </Route>
      <Route path="/campaigns/:campaignId/invite">
        {({ campaignId }) => <InvitePage key={campaignId} campaignId={campaignId} />}
      </Route>
      <Route<{ campaignId: string }> path={/^\/campaigns\/(?<campaignId>[^/]+)(\/turns\/[^/]+)?\/?$/}>
        {({ campaignId }) => <PlayPage key={campaignId} campaignId={campaignId} />}
      </Route>
      <Route>
        <Page title="Nothing is here">
          <Link href={addresses.home}>Choose a campaign</Link>
        </Page>
      </Route>
    </Switch>
  );
}
