import { useQuery } from "@tanstack/react-query";
import { identityQuery, modelQuery } from "../api/queries";
import { QueryResult } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { ClientSettings } from "./ClientSettings";
import { MissingPackages } from "./MissingPackages";
import { ModelFacts } from "./ModelFacts";
import { ModelForm } from "./ModelForm";

export function SettingsPage() {
  const canConfigure = useQuery(identityQuery).data?.can_configure ?? false;
  const model = useQuery({ ...modelQuery, enabled: canConfigure });

  return (
    <Page title="Settings">
      {canConfigure ? (
        <QueryResult query={model} waiting="Reading the settings">
          {(settings) => (
            <>
              <p className="soft">
                Now playing {settings.provider === "none" ? "with no model" : `with ${settings.name ?? "an endpoint"}`},
                in {settings.mode} mode. You can change either in the middle of a campaign.
              </p>
              <ModelFacts about={settings} presets={settings.presets} />
              <ModelForm model={settings} />
              <MissingPackages notices={settings.missing_packages} />
              <ClientSettings />
            </>
          )}
        </QueryResult>
      ) : (
        <p>Only the owner of this Lanthorn can change its model.</p>
      )}
    </Page>
  );
}
