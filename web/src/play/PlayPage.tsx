import { usePrefetchQuery, useQuery } from "@tanstack/react-query";
import { lazy, Suspense } from "react";
import { Link, Route } from "wouter";
import { addresses } from "../app/routes";
import { campaignQuery, sceneQuery } from "../api/queries";
import { WithAStoryteller } from "../models/FirstModelChoice";
import { Loaded } from "../ui/Loaded";
import { historyQuery } from "./turnHistory";
import { Table } from "./PlayLayout";

const AuditDrawer = lazy(() => import("./audit/AuditDrawer"));

/** One campaign, and over it the audit of any turn that the address names. */
export function PlayPage({ campaignId }: { campaignId: string }) {
  const campaignRead = useQuery(campaignQuery(campaignId));
  const sceneRead = useQuery(sceneQuery(campaignId));
  usePrefetchQuery(historyQuery(campaignId));
  const loading = {
    waiting: "Opening the campaign",
    otherwise: <Link href={addresses.home}>Choose another campaign</Link>,
  };

  return (
    <>
      <Loaded query={campaignRead} {...loading}>
        {(campaign) => (
          <Loaded query={sceneRead} {...loading}>
            {(scene) => {
              const table = <Table campaign={campaign} scene={scene} />;
              return campaign.solo ? <WithAStoryteller>{table}</WithAStoryteller> : table;
            }}
          </Loaded>
        )}
      </Loaded>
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
