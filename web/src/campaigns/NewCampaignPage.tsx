import { useMutation, useQuery } from "@tanstack/react-query";
import { Link, useLocation, useSearchParams } from "wouter";
import { addresses } from "../app/routes";
import { answerTo, api, freshKey } from "../api/client";
import { FIFTH_EDITION } from "../api/types";
import { systemsQuery } from "../systems/queries";
import { Field, LongField, Options, type Option } from "../ui/forms/fields";
import { Form, Submit } from "../ui/forms/Form";
import { Trouble } from "../ui/messages";
import { Page } from "../ui/Page";
import { named, Select } from "../ui/forms/Select";
import { useUnsaved } from "../ui/hooks/useFormDraft";
import { useWayIn } from "./useCampaignUrl";

type Runner = "lanthorn" | "user";

const RUNNERS: Option<Runner>[] = [
  { value: "lanthorn", label: "Lanthorn runs it", detail: "You play, alone or with a party that you control." },
  { value: "user", label: "I run it", detail: "For your own players. It needs no model and no hero." },
];

/** Begin an empty campaign, to play or to run. The address can choose its system, or that it is a table. */
export default function NewCampaignPage() {
  const [, navigate] = useLocation();
  const [asked] = useSearchParams();
  const wayIn = useWayIn();
  const systems = useQuery(systemsQuery);
  const isForATable = asked.has("table");
  const [form, setForm] = useUnsaved(`campaign:${asked.toString()}`, {
    title: isForATable ? "Our table" : "",
    description: "",
    system: asked.get("system") ?? FIFTH_EDITION,
    runner: isForATable ? "user" : "lanthorn",
  });
  const { title, description, system, runner } = form;
  const change = (changes: Partial<typeof form>) => setForm({ ...form, ...changes });
  const creating = useMutation({
    mutationFn: () => {
      const body = { title, description, default_adapter_key: system, solo: runner === "lanthorn" };
      return answerTo(api.POST("/api/v1/rpg/campaigns", { params: { header: freshKey() }, body }));
    },
    onSuccess: (campaign) => navigate(wayIn(campaign)),
  });

  return (
    <Page title={isForATable ? "Run a table" : "New campaign"}>
      <Form asksBeforeLeaving isBusy={creating.isPending} onSubmit={() => creating.mutate()}>
        <Field label="Title" required autoFocus maxLength={200} value={title} onChange={(title) => change({ title })} />
        {!isForATable && (
          <Options legend="Who runs it" options={RUNNERS} chosen={runner} onChange={(runner) => change({ runner })} />
        )}
        {systems.data && (
          <Select
            label="Game system"
            value={system}
            options={named(systems.data.items)}
            onChange={(system) => change({ system })}
          />
        )}
        {systems.error && <Trouble message={`The game systems could not be listed. ${systems.error.message}`} />}
        <LongField
          label="Premise"
          maxLength={4000}
          placeholder="Where it begins, and what is wrong. It can be left empty."
          value={description}
          onChange={(description) => change({ description })}
        />
        {runner === "lanthorn" && system === FIFTH_EDITION && (
          <p className="notice">
            It starts with no adventure, so it needs a model in freeform mode. For one that plays with any model or
            none, <Link href={addresses.solo}>play solo</Link>.
          </p>
        )}
        {creating.error && <Trouble message={creating.error.message} />}
        <Submit label={runner === "user" ? "Open the table" : "Begin"} isBusy={creating.isPending} />
      </Form>
    </Page>
  );
}
