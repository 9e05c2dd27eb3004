import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { routes } from "../../app/routes";
import { api, keyHeader, unwrap } from "../../api/client";
import { optionsQuery, rosterQuery } from "../../characters/queries";
import { Field, RadioGroup, Select, TextArea, type RadioOption } from "../../ui/forms/fields";
import { Form, Submit } from "../../ui/forms/Form";
import { ErrorMessage } from "../../ui/messages";
import { Page } from "../../ui/Page";
import { useFormDraft } from "../../ui/hooks/useFormDraft";
import { AdventureFile } from "./AdventureFile";
import type { AdventureCheck, SessionZero, SoloGame } from "./requests";
import { SessionZeroFields } from "./SessionZeroFields";

type Source = "bundled" | "file" | "premise";

const SOURCES: RadioOption<Source>[] = [
  {
    value: "bundled",
    label: "The Lamp at Sallow Reach",
    detail: "A mystery of about two hours, with any model or none.",
  },
  { value: "file", label: "An adventure of your own", detail: "From a YAML or JSON file." },
  {
    value: "premise",
    label: "A premise",
    detail: "One line, from which a capable model plans a story and opens it. With none, you go on expeditions.",
  },
];
const DEFAULT_SESSION_ZERO: SessionZero = {
  tone: "",
  content_limits: [],
  difficulty: "standard",
  reply_length: "medium",
  dice_rolled_by: "engine",
  max_calls: null,
  max_tokens: null,
  max_cost_usd: null,
};

/** The page that starts a solo game: the player picks a story, a hero and settings, then goes to the first scene. */
export default function NewSoloGamePage() {
  const [, navigate] = useLocation();
  const [source, setSource] = useFormDraft<Source>("solo:source", "bundled");
  const [checked, setChecked] = useState<AdventureCheck>();
  const [premise, setPremise] = useFormDraft("solo:premise", "");
  const [who, setWho] = useFormDraft("solo:hero", "");
  const [name, setName] = useFormDraft("solo:name", "");
  const [agreed, setAgreed] = useFormDraft("solo:agreed", DEFAULT_SESSION_ZERO);
  const classes = useQuery(optionsQuery).data?.classes ?? [];
  const own = useQuery(rosterQuery(null)).data?.items ?? [];

  function game(): SoloGame {
    const book = source === "file" ? checked : undefined;
    if (source === "file" && !book?.document) throw new Error("Choose an adventure that has no faults first.");
    const picked = own.some(({ id }) => id === who)
      ? { character_id: who }
      : { class_id: who, level: book?.level ?? 1 };
    return {
      adventure: book?.document,
      premise: source === "premise" ? premise : undefined,
      hero: who ? { ...picked, name: name.trim() || undefined } : undefined,
      session_zero: agreed,
    };
  }

  const starting = useMutation({
    mutationFn: async () =>
      unwrap(api.POST("/api/v1/rpg/campaigns/solo", { params: { header: keyHeader() }, body: game() })),
    onSuccess: ({ campaign_id }) => navigate(routes.campaign(campaign_id)),
  });
  const heroes = [
    ["", source === "bundled" ? "Jory Pell, a toll guard" : "The story's own, or a fighter"] as const,
    ...own.map(({ id, name }) => [id, `${name}, your own`] as const),
    ...classes.map(({ id, name, ready_made_name }) => [id, `${name}: ${ready_made_name}`] as const),
  ];

  return (
    <Page title="Play solo">
      <Form asksBeforeLeaving isBusy={starting.isPending} onSubmit={() => starting.mutate()}>
        <RadioGroup legend="Story" options={SOURCES} chosen={source} onChange={setSource} />
        {source === "file" && <AdventureFile checked={checked} onChecked={setChecked} />}
        {source === "premise" && (
          <TextArea label="Premise" required maxLength={4000} value={premise} onChange={setPremise} />
        )}
        <div className="stack">
          <Select label="Hero" value={who} options={heroes} onChange={setWho} />
          {who && <Field label="Another name for them" maxLength={200} value={name} onChange={setName} />}
        </div>
        <p className="soft">
          A hero whom you <Link href={routes.characters}>build yourself</Link> is listed here too.
        </p>
        <details>
          <summary>Session zero: difficulty, dice, tone and limits</summary>
          <div className="stack">
            <SessionZeroFields agreed={agreed} onChange={setAgreed} />
          </div>
        </details>
        {starting.error && <ErrorMessage message={starting.error.message} />}
        <Submit label="Begin" isBusy={starting.isPending} />
      </Form>
    </Page>
  );
}
