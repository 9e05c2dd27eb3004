import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { nextTitle, startSession } from "../api/sessions";
import { FormDialog } from "../ui/FormDialog";

/** Ends the open session and starts another, which gets a recap of its own. */
export function NextSession({ campaignId }: { campaignId: string }) {
  const cache = useQueryClient();
  const [isAsking, setIsAsking] = useState(false);
  // A retry after a lost response must send the same title, or it would start an extra session.
  const title = useRef<string>(undefined);
  const starting = useMutation({
    async mutationFn() {
      await startSession(campaignId, (title.current ??= await nextTitle(campaignId)));
      title.current = undefined;
    },
    onSuccess: () => cache.invalidateQueries({ predicate: ({ queryKey }) => queryKey.includes(campaignId) }),
  });
  return (
    <div className="row">
      <button aria-haspopup="dialog" onClick={() => setIsAsking(true)}>
        Start the next session
      </button>
      {isAsking && (
        <FormDialog
          title="Start the next session"
          verb="Start it"
          change={starting}
          body={undefined}
          onClose={() => setIsAsking(false)}
        >
          <p>This session ends and keeps its recap. The party and the story carry on.</p>
        </FormDialog>
      )}
    </div>
  );
}
