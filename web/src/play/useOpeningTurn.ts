import { useEffect } from "react";
import type { Scene, Turn } from "../api/types";
import { loadStored, saveStored } from "../ui/storage";
import { BEGIN } from "./turnAttempt";
import type { Outbox } from "./outbox";

// The campaigns that this tab has opened, for browsers where storage is forbidden.
const opened = new Set<string>();

/**
 * Has the DM open a story that has not begun. A browser does so once per campaign, so after a failure or an undo the
 * player makes the next try. Browsers that do so together send the same key, and the server plays one turn.
 */
export function useOpeningTurn(
  campaignId: string,
  scene: Scene,
  turns: Turn[] | undefined,
  outbox: Outbox,
  isFree: boolean,
) {
  const offer = scene.actions.find(({ id }) => id === BEGIN);
  const label = isFree && turns?.length === 0 ? offer?.label : undefined;
  useEffect(() => {
    const name = `opened:${campaignId}`;
    if (label === undefined || loadStored(name) || opened.has(campaignId)) return;
    opened.add(campaignId);
    saveStored(name, true);
    outbox.sendOpening(label);
  }, [campaignId, label, outbox]);
}
