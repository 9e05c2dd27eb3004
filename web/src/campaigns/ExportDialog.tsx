import type { Campaign } from "../api/types";
import { useScope } from "../api/useScope";
import { SpoilerSwitch } from "../play/spoilers/SpoilerSwitch";
import { useSpoilers } from "../play/spoilers/useSpoilers";
import { Dialog } from "../ui/Dialog";
import { DownloadLink } from "../ui/DownloadLink";

/** Returns the URL that downloads a campaign's story as Markdown. */
export function journalUrl(campaignId: string, secrets = false): string {
  return `/api/v1/rpg/campaigns/${campaignId}/journal?secrets=${secrets}`;
}

export function ExportDialog({ campaign: { id, title }, onClose }: { campaign: Campaign; onClose: () => void }) {
  const hasSecrets = useScope("rpg.secrets.read");
  const { hidesSecrets } = useSpoilers(id);
  const door = (href: string, name: string, detail: string) => (
    <DownloadLink href={href} name={`${title}.${href.includes("/journal") ? "md" : "lanthorn"}`}>
      <strong>{name}</strong>
      <span>{detail}</span>
    </DownloadLink>
  );
  return (
    <Dialog title={`Export ${title}`} onClose={onClose}>
      <div className="stack">
        <div className="doors">
          {hasSecrets &&
            door(
              `/api/v1/rpg/campaigns/${id}/export`,
              "The whole campaign",
              "One file to keep, or to import elsewhere. It holds the secrets and the dice seed.",
            )}
          {door(journalUrl(id), "The journal", "The story in Markdown, safe to show to players.")}
          {hasSecrets &&
            !hidesSecrets &&
            door(journalUrl(id, true), "The journal with secrets", "The same, for the game master.")}
        </div>
        <SpoilerSwitch campaignId={id} what="The journal’s secrets" />
      </div>
    </Dialog>
  );
}
