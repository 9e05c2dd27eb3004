import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { answerTo, api, freshKey } from "../../api/client";
import { isRefusal } from "../../api/errors";
import type { Authority } from "../../api/types";
import { Check } from "../../ui/forms/fields";
import { Form, Submit } from "../../ui/forms/Form";
import { Loaded } from "../../ui/Loaded";
import { Trouble } from "../../ui/messages";
import { ModelKinds } from "./AutoCommitFields";

const ADDRESS = "/api/v1/rpg/campaigns/{campaign_id}/authority-settings";
const POLL_MS = 15_000;
const OVERTAKEN =
  "Someone else changed this campaign meanwhile, so nothing was saved. Save again to put your choices in place of theirs.";

/** Whose changes skip review. */
export function AuthorityForm({ campaignId }: { campaignId: string }) {
  const cache = useQueryClient();
  const path = { campaign_id: campaignId };
  const queryKey = ["authority", campaignId];
  const queryFn = () => answerTo(api.GET(ADDRESS, { params: { path } }));
  const read = useQuery({ queryKey, queryFn, refetchInterval: POLL_MS });
  // A draft keeps the version that it began from, so that a refresh cannot hide someone else's change.
  const [draft, setDraft] = useState<Authority>();

  const saving = useMutation({
    mutationFn: ({ version, ...settings }: Authority) => {
      const body = { ...settings, expected_version: version };
      return answerTo(api.PUT(ADDRESS, { params: { path, header: freshKey() }, body }));
    },
    onSuccess: (saved) => {
      cache.setQueryData(queryKey, saved);
      setDraft(undefined);
    },
    onError: async (error, tried) => {
      if (!isRefusal(error, "stale_version")) return;
      const { data } = await read.refetch();
      if (data) setDraft((latest) => ({ ...(latest ?? tried), version: data.version }));
    },
  });

  return (
    <Loaded query={read} waiting="Reading the settings">
      {(saved) => {
        const shown = draft ?? saved;
        const change = (changes: Partial<Authority>) => setDraft({ ...shown, ...changes });
        return (
          <Form isBusy={saving.isPending} onSubmit={() => saving.mutate(shown)}>
            <p className="soft">Ticked changes go straight into the story. The rest wait here for you.</p>
            <Check
              label="Changes by the model"
              detail="Only the kinds ticked beneath. A batch with any other kind waits whole."
              checked={shown.model_auto_commit}
              onChange={(model_auto_commit) => change({ model_auto_commit })}
            />
            {shown.model_auto_commit && (
              <ModelKinds
                allowed={shown.model_auto_commit_event_types}
                onChange={(model_auto_commit_event_types) => change({ model_auto_commit_event_types })}
              />
            )}
            <Check
              label="Changes by MCP clients"
              detail="AI assistants that are connected to this Lanthorn."
              checked={shown.mcp_auto_commit}
              onChange={(mcp_auto_commit) => change({ mcp_auto_commit })}
            />
            <Check
              label="Changes by imports"
              detail="Programs that bring material in from elsewhere."
              checked={shown.import_auto_commit}
              onChange={(import_auto_commit) => change({ import_auto_commit })}
            />
            {saving.error && (
              <Trouble message={isRefusal(saving.error, "stale_version") ? OVERTAKEN : saving.error.message} />
            )}
            <Submit label="Save" isBusy={saving.isPending}>
              <span className="good-news" role="status">
                {saving.isSuccess && !draft && "Saved."}
              </span>
            </Submit>
          </Form>
        );
      }}
    </Loaded>
  );
}
