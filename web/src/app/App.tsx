import { useQuery } from "@tanstack/react-query";
import { lazy, Suspense } from "react";
import { Link, Redirect, Route, Switch, useLocation, useRoute } from "wouter";
import { routes } from "./routes";
import { isSignedOut } from "../api/errors";
import { identityQuery, modelQuery } from "../api/queries";
import { HomePage } from "../campaigns/HomePage";
import { ModelProgress } from "../models/ModelProgress";
import { SettingsPage } from "../models/SettingsPage";
import { RequireModelChoice } from "../models/FirstModelChoice";
import { PlayPage } from "../play/PlayPage";
import { QueryResult } from "../ui/Loaded";
import { LoadingMessage } from "../ui/messages";
import { Page } from "../ui/Page";
import { Header } from "./Header";
import { ErrorBoundary } from "./ErrorBoundary";
import { SignIn } from "./SignIn";

const NewCampaignPage = lazy(() => import("../campaigns/NewCampaignPage"));
const WorldPage = lazy(() => import("../world/WorldPage"));
const ProposalsPage = lazy(() => import("../world/proposals/ProposalsPage"));
const LibraryPage = lazy(() => import("../library/LibraryPage"));
const CharacterRoutes = lazy(() => import("../characters/CharacterRoutes"));
const BestiaryRoutes = lazy(() => import("../combat/monsters/BestiaryRoutes"));
const SystemRoutes = lazy(() => import("../systems/SystemRoutes"));
const NewSoloGamePage = lazy(() => import("../campaigns/adventures/NewSoloGamePage"));
const SessionZeroPage = lazy(() => import("../campaigns/adventures/SessionZeroPage"));
const JournalPage = lazy(() => import("../memory/JournalPage"));
const DmNotesPage = lazy(() => import("../play/spoilers/DmNotesPage"));
const HouseRulesPage = lazy(() => import("../systems/house_rules/HouseRulesPage"));
const WorkbenchPage = lazy(() => import("../workbench/WorkbenchPage"));
const LedgerPage = lazy(() => import("../world/ledger/LedgerPage"));
const LorePage = lazy(() => import("../world/lore/LorePage"));
const GmTablePage = lazy(() => import("../combat/gm_table/GmTablePage"));
const PlayerScreenPage = lazy(() => import("../combat/gm_table/PlayerScreenPage"));
const PlayerSeatPage = lazy(() => import("../combat/gm_table/PlayerSeatPage"));
const InvitePage = lazy(() => import("../combat/gm_table/InvitePage"));

// The router cannot infer these parameters from a path with two optional segments.
type WorkbenchParams = { campaignId: string; tab?: string; resultId?: string };

/** The root component. It shows the sign-in page, or else the page that the URL names. */
export function App() {
  const [location] = useLocation();
  const [isScreen] = useRoute(routes.screen(":campaignId"));
  const identity = useQuery(identityQuery);
  const model = useQuery({ ...modelQuery, enabled: identity.data?.can_configure ?? false });
  const fetching = (
    <div className="unloaded">
      <LoadingMessage>Finding the page</LoadingMessage>
    </div>
  );

  if (identity.error && isSignedOut(identity.error)) return <SignIn refusal={identity.error} />;
  return (
    <>
      {!isScreen && <Header isSignedIn={identity.data !== undefined} />}
      {!isScreen && model.data && <ModelProgress model={model.data} />}
      <ErrorBoundary location={location}>
        <Suspense fallback={fetching}>
          <QueryResult query={identity} waiting="Lighting the lamp">
            {() => <Routes />}
          </QueryResult>
        </Suspense>
      </ErrorBoundary>
    </>
  );
}

function Routes() {
  return (
    <Switch>
      <Route path="/" component={HomePage} />
      <Route path="/new" component={NewCampaignPage} />
      <Route path="/settings" component={SettingsPage} />
      <Route path={/^(\/campaigns\/[^/]+)?\/library$/}>
        <LibraryPage />
      </Route>
      <Route path="/campaigns">
        <Redirect to={routes.home} replace />
      </Route>
      <Route path="/characters/bestiary/*?">
        <BestiaryRoutes />
      </Route>
      <Route path={/^\/(characters|campaigns\/[^/]+\/heroes)(\/|$)/}>
        <CharacterRoutes />
      </Route>
      <Route path="/systems/*?">
        <SystemRoutes />
      </Route>
      <Route path="/solo">
        <RequireModelChoice>
          <NewSoloGamePage />
        </RequireModelChoice>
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
      <Route<WorkbenchParams> path="/campaigns/:campaignId/workbench/:tab?/:resultId?">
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
        {({ campaignId }) => <GmTablePage key={campaignId} campaignId={campaignId} />}
      </Route>
      <Route path="/campaigns/:campaignId/screen">
        {({ campaignId }) => <PlayerScreenPage key={campaignId} campaignId={campaignId} />}
      </Route>
      <Route path="/campaigns/:campaignId/seat">
        {({ campaignId }) => <PlayerSeatPage key={campaignId} campaignId={campaignId} />}
      </Route>
      <Route path="/campaigns/:campaignId/invite">
        {({ campaignId }) => <InvitePage key={campaignId} campaignId={campaignId} />}
      </Route>
      <Route<{ campaignId: string }> path={/^\/campaigns\/(?<campaignId>[^/]+)(\/turns\/[^/]+)?\/?$/}>
        {({ campaignId }) => <PlayPage key={campaignId} campaignId={campaignId} />}
      </Route>
      <Route>
        <Page title="Nothing is here">
          <Link href={routes.home}>Choose a campaign</Link>
        </Page>
      </Route>
    </Switch>
  );
}
