import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { api, keyHeader, unwrap } from "../../api/client";
import { isRefusal } from "../../api/errors";
import type { Authority } from "../../api/types";
import { Checkbox } from "../../ui/forms/fields";
import { Form, Submit } from "../../ui/forms/Form";
import { QueryResult } from "../../ui/Loaded";
import { ErrorMessage } from "../../ui/messages";
import { AutoCommitFields } from "./AutoCommitFields";

const PATH = "/api/v1/rpg/campaigns/{campaign_id}/authority-settings";
const POLL_MS = 15_000;
const CONFLICT_MESSAGE =
  "Someone else changed this campaign meanwhile, so nothing was saved. Save again to put your choices in place of theirs.";

/** The form that sets whose changes skip review. */
export function AuthorityForm({ campaignId }: { campaignId: string }) {
  const cache = useQueryClient();
  const path = { campaign_id: campaignId };
  const queryKey = ["authority", campaignId];
  const queryFn = () => unwrap(api.GET(PATH, { params: { path } }));
  const read = useQuery({ queryKey, queryFn, refetchInterval: POLL_MS });
  // A draft keeps the version that it began from, so that a refresh cannot hide someone else's change.
  const [draft, setDraft] = useState<Authority>();

  const saving = useMutation({
    mutationFn: ({ version, ...settings }: Authority) => {
      const body = { ...settings, expected_version: version };
      return unwrap(api.PUT(PATH, { params: { path, header: keyHeader() }, body }));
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
    <QueryResult query={read} waiting="Reading the settings">
      {(saved) => {
        const shown = draft ?? saved;
        const change = (changes: Partial<Authority>) => setDraft({ ...shown, ...changes });
        return (
          <Form isBusy={saving.isPending} onSubmit={() => saving.mutate(shown)}>
            <p className="soft">Ticked changes go straight into the story. The rest wait here for you.</p>
            <Checkbox
              label="Changes by the model"
              detail="Only the kinds ticked beneath. A batch with any other kind waits whole."
              checked={shown.model_auto_commit}
              onChange={(model_auto_commit) => change({ model_auto_commit })}
            />
            {shown.model_auto_commit && (
              <AutoCommitFields
                allowed={shown.model_auto_commit_event_types}
                onChange={(model_auto_commit_event_types) => change({ model_auto_commit_event_types })}
              />
            )}
            <Checkbox
              label="Changes by MCP clients"
              detail="Connected AI assistants, with no bounds. In a solo game they can already do what the model can."
              checked={shown.mcp_auto_commit}
              onChange={(mcp_auto_commit) => change({ mcp_auto_commit })}
            />
            <Checkbox
              label="Changes by imports"
              detail="Programs that bring material in from elsewhere."
              checked={shown.import_auto_commit}
              onChange={(import_auto_commit) => change({ import_auto_commit })}
            />
            {saving.error && (
              <ErrorMessage
                message={isRefusal(saving.error, "stale_version") ? CONFLICT_MESSAGE : saving.error.message}
              />
            )}
            <Submit label="Save" isBusy={saving.isPending}>
              <span className="good-news" role="status">
                {saving.isSuccess && !draft && "Saved."}
              </span>
            </Submit>
          </Form>
        );
      }}
    </QueryResult>
  );
}
