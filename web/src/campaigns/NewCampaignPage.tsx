import { useMutation, useQuery } from "@tanstack/react-query";
import { Link, useLocation, useSearchParams } from "wouter";
import { routes } from "../app/routes";
import { api, keyHeader, unwrap } from "../api/client";
import { FIFTH_EDITION } from "../api/types";
import { systemsQuery } from "../systems/queries";
import { Field, namedOptions, RadioGroup, Select, TextArea, type RadioOption } from "../ui/forms/fields";
import { Form, Submit } from "../ui/forms/Form";
import { ErrorMessage } from "../ui/messages";
import { Page } from "../ui/Page";
import { useFormDraft } from "../ui/hooks/useFormDraft";
import { useCampaignUrl } from "./useCampaignUrl";

type Runner = "lanthorn" | "user";

const RUNNERS: RadioOption<Runner>[] = [
  { value: "lanthorn", label: "Lanthorn runs it", detail: "You play, alone or with a party that you control." },
  { value: "user", label: "I run it", detail: "For your own players. It needs no model and no hero." },
];

/** The page that creates an empty campaign, to play or to run. The URL can preset its game system, or a human GM. */
export default function NewCampaignPage() {
  const [, navigate] = useLocation();
  const [asked] = useSearchParams();
  const wayIn = useCampaignUrl();
  const systems = useQuery(systemsQuery);
  const isForATable = asked.has("table");
  const [form, setForm] = useFormDraft(`campaign:${asked.toString()}`, {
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
      return unwrap(api.POST("/api/v1/rpg/campaigns", { params: { header: keyHeader() }, body }));
    },
    onSuccess: (campaign) => navigate(wayIn(campaign)),
  });

  return (
    <Page title={isForATable ? "Run a table" : "New campaign"}>
      <Form asksBeforeLeaving isBusy={creating.isPending} onSubmit={() => creating.mutate()}>
        <Field label="Title" required autoFocus maxLength={200} value={title} onChange={(title) => change({ title })} />
        {!isForATable && (
          <RadioGroup
            legend="Who runs it"
            options={RUNNERS}
            chosen={runner}
            onChange={(runner) => change({ runner })}
          />
        )}
        {systems.data && (
          <Select
            label="Game system"
            value={system}
            options={namedOptions(systems.data.items)}
            onChange={(system) => change({ system })}
          />
        )}
        {systems.error && <ErrorMessage message={`The game systems could not be listed. ${systems.error.message}`} />}
        <TextArea
          label="Premise"
          maxLength={4000}
          placeholder="Where it begins, and what is wrong. It can be left empty."
          value={description}
          onChange={(description) => change({ description })}
        />
        {runner === "lanthorn" && system === FIFTH_EDITION && (
          <p className="notice">
            It starts with no adventure, so it needs a model in freeform mode. For one that plays with any model or
            none, <Link href={routes.solo}>play solo</Link>.
          </p>
        )}
        {creating.error && <ErrorMessage message={creating.error.message} />}
        <Submit label={runner === "user" ? "Open the table" : "Begin"} isBusy={creating.isPending} />
      </Form>
    </Page>
  );
}
