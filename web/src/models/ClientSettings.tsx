import { useMutation } from "@tanstack/react-query";
import { useRef, useState, type ReactNode } from "react";
import { api, unwrap } from "../api/client";
import type { ClientConfiguration } from "../api/types";
import { CopyButton } from "../ui/CopyButton";
import { optionsOf, Select } from "../ui/forms/fields";
import { ErrorMessage } from "../ui/messages";
import { singleClick } from "../ui/singleClick";
import "./ClientSettings.css";

const CLIENTS = {
  desktop: "Claude Desktop",
  code: "Claude Code",
  vscode: "VS Code",
  other: "Cursor, LM Studio, Gemini CLI or another",
  http: "A client on another computer",
};
type Client = keyof typeof CLIENTS;

const WHERE: Record<Client, string> = {
  desktop: "Paste this into the file under Settings, Developer, Edit Config. Then quit the app and start it again.",
  code: "Save this as .mcp.json in a folder of its own, and start Claude Code there.",
  vscode: "Run the command MCP: Open User Configuration, and paste this into the file.",
  other: "Paste this into the client’s MCP settings, which are usually a file called mcp.json or settings.json.",
  http: "Start Lanthorn with serve --mcp, and paste this into the client’s MCP settings.",
};

/** Makes a token with which an AI client can be the DM, and shows that client's settings, followed by any children. */
export function ClientSettings({ children }: { children?: ReactNode }) {
  const [client, setClient] = useState<Client>("desktop");
  const field = useRef<HTMLTextAreaElement>(null);
  const making = useMutation({ mutationFn: () => unwrap(api.POST("/api/v1/rpg/settings/client-dm")) });
  const text = making.data && JSON.stringify(settingsFor(client, making.data), null, 2);

  return (
    <section className="client-settings stack" aria-labelledby="client-settings">
      <h2 id="client-settings">An AI client as the DM</h2>
      <p>
        If you have a chat subscription and no API key, your AI app can be the DM. You play in its chat or here, and
        this web app shows the story, the rolls and the map as you go.
      </p>
      <Select label="Your AI client" value={client} options={optionsOf(CLIENTS)} onChange={setClient} />
      {making.error && <ErrorMessage message={making.error.message} />}
      {text ? (
        <>
          <p>{WHERE[client]} If the file has other servers, add only the lanthorn entry.</p>
          <textarea
            ref={field}
            aria-label="The client’s settings"
            readOnly
            rows={text.split("\n").length}
            value={text}
          />
          <div className="row">
            <CopyButton text={text} field={field} />
            <small>The token in it can run all your games. It is not shown again, so copy it now.</small>
          </div>
          <p>Then choose the client’s Lanthorn prompt, or tell it “Be my Dungeon Master with Lanthorn.”</p>
          {children}
        </>
      ) : (
        <div className="row">
          <button {...singleClick(making.mutate, !making.isPending)}>Show its settings</button>
        </div>
      )}
    </section>
  );
}

function settingsFor(client: Client, server: ClientConfiguration) {
  if (client === "vscode") return { servers: { lanthorn: { type: "stdio", ...server } } };
  const headers = { Authorization: `Bearer ${server.env.LANTHORN_TOKEN}` };
  const overHttp = { type: "http", url: `${location.origin}/mcp?tools=dm`, headers };
  return { mcpServers: { lanthorn: client === "http" ? overHttp : server } };
}
