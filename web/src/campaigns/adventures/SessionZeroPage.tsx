import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { api, keyHeader, unwrap } from "../../api/client";
import { useScope } from "../../api/useScope";
import { Form, Submit } from "../../ui/forms/Form";
import { QueryResult } from "../../ui/Loaded";
import { ErrorMessage } from "../../ui/messages";
import { Page } from "../../ui/Page";
import { AGREEMENT, agreementQuery, formatSpending, type Agreement, type SessionZero } from "./requests";
import { SessionZeroFields } from "./SessionZeroFields";

/** The page that shows a campaign's session zero. Only a GM can change it. */
export default function SessionZeroPage({ campaignId }: { campaignId: string }) {
  return (
    <Page title="Session zero">
      <QueryResult query={useQuery(agreementQuery(campaignId))} waiting="Reading what was agreed">
        {(saved) => <AgreementForm campaignId={campaignId} saved={saved} />}
      </QueryResult>
    </Page>
  );
}

function AgreementForm({ campaignId, saved }: { campaignId: string; saved: Agreement }) {
  const cache = useQueryClient();
  const canChange = useScope("rpg.campaigns.manage");
  const { tone, content_limits, difficulty, reply_length, dice_rolled_by, max_calls, max_tokens, max_cost_usd } = saved;
  const [draft, setDraft] = useState<SessionZero>();
  const agreed = draft ?? {
    tone,
    content_limits,
    difficulty,
    reply_length,
    dice_rolled_by,
    max_calls,
    max_tokens,
    max_cost_usd,
  };
  const saving = useMutation({
    mutationFn: () => {
      const params = { path: { campaign_id: campaignId }, header: keyHeader() };
      return unwrap(api.PUT(AGREEMENT, { params, body: { ...agreed, expected_version: saved.version } }));
    },
    onSuccess: (answer) => {
      cache.setQueryData(agreementQuery(campaignId).queryKey, answer);
      setDraft(undefined);
    },
    // Refetch after a version conflict, so that saving again works.
    onError: () => cache.invalidateQueries(agreementQuery(campaignId)),
  });

  return (
    <Form asksBeforeLeaving isBusy={saving.isPending} onSubmit={() => saving.mutate()}>
      <p>So far this campaign has taken {formatSpending(saved)}</p>
      <fieldset className="stack" disabled={!canChange}>
        <SessionZeroFields agreed={agreed} onChange={setDraft} />
      </fieldset>
      {saved.is_cost_cap_enforced === false && (
        <p className="notice" role="status">
          The cap in dollars cannot be enforced, because the price of the model in use is not known. Cap its tokens
          instead.
        </p>
      )}
      {saving.error && <ErrorMessage message={saving.error.message} />}
      {canChange && (
        <Submit label="Save" isBusy={saving.isPending}>
          <span className="good-news" role="status">
            {saving.isSuccess && !draft && "Saved."}
          </span>
        </Submit>
      )}
    </Form>
  );
}
