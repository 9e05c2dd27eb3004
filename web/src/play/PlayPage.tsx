import { usePrefetchQuery, useQuery } from "@tanstack/react-query";
import { lazy, Suspense } from "react";
import { Link, Route } from "wouter";
import { routes } from "../app/routes";
import { campaignQuery, sceneQuery } from "../api/queries";
import { RequireModelChoice } from "../models/FirstModelChoice";
import { QueryResult } from "../ui/Loaded";
import { historyQuery } from "./turnHistory";
import { PlayLayout } from "./PlayLayout";

const AuditDrawer = lazy(() => import("./audit/AuditDrawer"));

/** The play page of one campaign, with the audit drawer of any turn that the URL names. */
export function PlayPage({ campaignId }: { campaignId: string }) {
  const campaignRead = useQuery(campaignQuery(campaignId));
  const sceneRead = useQuery(sceneQuery(campaignId));
  usePrefetchQuery(historyQuery(campaignId));
  const loading = {
    waiting: "Opening the campaign",
    otherwise: <Link href={routes.home}>Choose another campaign</Link>,
  };

  return (
    <>
      <QueryResult query={campaignRead} {...loading}>
        {(campaign) => (
          <QueryResult query={sceneRead} {...loading}>
            {(scene) => {
              const table = <PlayLayout campaign={campaign} scene={scene} />;
              return campaign.solo && !scene.has_client_dm ? <RequireModelChoice>{table}</RequireModelChoice> : table;
            }}
          </QueryResult>
        )}
      </QueryResult>
      <Route path="/campaigns/:campaignId/turns/:turnId">
        {(params) => (
          <Suspense>
            <AuditDrawer {...params} />
          </Suspense>
        )}
      </Route>
    </>
  );
}
