import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { campaignsQuery } from "../../api/queries";
import { Dialog } from "../../ui/Dialog";
import { Form, Submit } from "../../ui/forms/Form";
import { pluralise } from "../../ui/format";
import { QueryResult } from "../../ui/Loaded";
import { ErrorMessage } from "../../ui/messages";
import { optionsOf, Select } from "../../ui/forms/fields";
import { houseRuleWrites, useChangeHouseRules } from "./requests";

const WAYS = { from: "From another campaign into this one", to: "From this campaign into another" };

/** A dialog that copies campaign-long house rules from or to another campaign. */
export function CopyRules({ campaignId, onClose }: { campaignId: string; onClose: () => void }) {
  const campaigns = useQuery(campaignsQuery);
  const [way, setWay] = useState<keyof typeof WAYS>("from");
  const [chosenId, setChosenId] = useState<string>();
  const copying = useChangeHouseRules(campaignId, (otherId: string) =>
    way === "from" ? houseRuleWrites(campaignId).copyFrom(otherId) : houseRuleWrites(otherId).copyFrom(campaignId),
  );

  return (
    <Dialog title="Copy house rules" onClose={onClose}>
      <QueryResult query={campaigns} waiting="Fetching your campaigns">
        {({ items }) => {
          const others = items.filter(({ id }) => id !== campaignId).map(({ id, title }) => [id, title] as const);
          const otherId = chosenId ?? others[0]?.[0];
          if (otherId === undefined) return <p>You have no other campaign.</p>;
          return (
            <Form isBusy={copying.isPending} onSubmit={() => copying.mutate(otherId)}>
              <p className="soft">
                Rules in force for the whole campaign are copied, except any that are there already.
              </p>
              <Select label="Which way" value={way} options={optionsOf(WAYS)} onChange={setWay} />
              <Select label="The other campaign" value={otherId} options={others} onChange={setChosenId} />
              {copying.error && <ErrorMessage message={copying.error.message} />}
              <Submit label="Copy" isBusy={copying.isPending}>
                <span role="status">{copying.data && `Copied ${pluralise(copying.data.total, "rule")}.`}</span>
              </Submit>
            </Form>
          );
        }}
      </QueryResult>
    </Dialog>
  );
}
