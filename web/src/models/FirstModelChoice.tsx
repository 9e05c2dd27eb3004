import { useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { identityQuery, modelQuery } from "../api/queries";
import type { ModelSettings } from "../api/types";
import { QueryResult } from "../ui/Loaded";
import { ErrorMessage } from "../ui/messages";
import { Page } from "../ui/Page";
import { builtInCost, useChooseModel } from "./mutations";
import { ClientSettings } from "./ClientSettings";
import { ModelForm } from "./ModelForm";

type Form = "endpoint" | "client";

/** Renders its children once the owner has chosen a model, which is asked before a first solo game. */
export function RequireModelChoice({ children }: { children: ReactNode }) {
  const canConfigure = useQuery({ ...identityQuery, enabled: false }).data?.can_configure ?? false;
  const read = useQuery({ ...modelQuery, enabled: canConfigure, refetchOnMount: false });
  if (!canConfigure) return children;
  return (
    <QueryResult query={read} waiting="Lighting the lamp">
      {(model) => (model.chosen ? children : <FirstModelChoice model={model} />)}
    </QueryResult>
  );
}

function FirstModelChoice({ model }: { model: ModelSettings }) {
  const [opened, setOpened] = useState<Form>();
  const toggle = (form: Form) => setOpened(opened === form ? undefined : form);
  const choosing = useChooseModel();
  const goOn = (
    <div className="row">
      <button disabled={choosing.isPending} onClick={() => choosing.mutate({ provider: "none" })}>
        Go on
      </button>
      <small>The client can start a game itself, or resume one that you start here.</small>
    </div>
  );

  return (
    <Page title="Who will tell the story?">
      <p className="prose">
        Lanthorn rolls the dice, keeps the rules and remembers what happened. A language model can lend it a voice.
        Choose one to begin, and change your mind in Settings whenever you like.
      </p>
      <div className="doors in-pairs">
        <button
          disabled={choosing.isPending || Boolean(model.built_in.unavailable)}
          onClick={() => choosing.mutate({ provider: "local" })}
        >
          <strong>Built-in model</strong>
          <span>Small and private. It runs on this machine, and you can play while it gets ready.</span>
          <small>{model.built_in.unavailable ?? builtInCost(model)}</small>
        </button>
        <button aria-expanded={opened === "endpoint"} onClick={() => toggle("endpoint")}>
          <strong>An endpoint</strong>
          <span>With a capable model you can try anything, and the story follows.</span>
          <small>OpenAI, Anthropic, Gemini, OpenRouter, Ollama, LM Studio or the like.</small>
        </button>
        <button aria-expanded={opened === "client"} onClick={() => toggle("client")}>
          <strong>An AI client</strong>
          <span>Have a chat app that you already use be the DM, and follow the game here.</span>
          <small>Claude Desktop, VS Code or the like. No key.</small>
        </button>
        <button disabled={choosing.isPending} onClick={() => choosing.mutate({ provider: "none" })}>
          <strong>No model</strong>
          <span>Play the adventure as it is written, with every roll and rule.</span>
          <small>No model to download, and no key.</small>
        </button>
      </div>
      {choosing.error && <ErrorMessage message={choosing.error.message} />}
      {opened && (
        <div key={opened} ref={reveal}>
          {opened === "client" ? <ClientSettings>{goOn}</ClientSettings> : <ModelForm model={model} only="endpoint" />}
        </div>
      )}
    </Page>
  );
}

/** Scrolls the form into view, since on a phone it opens below the fold. */
function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
