import { useQuery } from "@tanstack/react-query";
import { QRCodeSVG } from "qrcode.react";
import { useRef, useState } from "react";
import { Link } from "wouter";
import { routes } from "../../app/routes";
import { campaignQuery } from "../../api/queries";
import { tableQuery } from "../requests";
import { CopyButton } from "../../ui/CopyButton";
import { QueryResult } from "../../ui/Loaded";
import { ErrorMessage } from "../../ui/messages";
import { Page } from "../../ui/Page";
import { singleClick } from "../../ui/singleClick";
import { Select } from "../../ui/forms/fields";
import { invitesQuery, useChangeInvite, type Invite } from "./requests";
import "./InvitePage.css";

const OWN_MACHINE = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** A link and a QR code for each hero and for the player screen, and how to make them work from other devices. */
export default function InvitePage({ campaignId }: { campaignId: string }) {
  useQuery(campaignQuery(campaignId)); // Fetched for the header, which only reads the cache.
  const invites = useQuery(invitesQuery(campaignId));
  const table = useQuery(tableQuery(campaignId));
  const [chosen, choose] = useState<string>();
  const origins = originsAt(invites.data?.addresses ?? []);
  const origin = chosen ?? origins[0] ?? location.origin;

  return (
    <Page title="Invite players" isWide>
      <QueryResult query={invites} waiting="Finding the links">
        {({ items }) => {
          const card = (heroId: string | null, name: string, about: string) => (
            <LinkCard
              key={heroId}
              {...{ campaignId, heroId, name, about, origin }}
              invite={items.find((it) => it.hero_id === heroId)}
            />
          );
          return (
            <>
              {origins.length > 0 ? <NetworkAddress {...{ origins, origin }} onChange={choose} /> : <LocalOnlyNotice />}
              <QueryResult query={table} waiting="Finding the party">
                {({ creatures }) => {
                  const heroes = creatures.filter(({ side, is_character }) => side === "party" && is_character);
                  return (
                    <>
                      <div className="invitations">
                        {card(
                          null,
                          "The player screen",
                          "For a television or a tablet. It only watches, and shows no secret.",
                        )}
                        {heroes.map(({ id, name }) => card(id, name, `Whoever has it plays ${name}, and nobody else.`))}
                      </div>
                      {heroes.length === 0 && (
                        <p>
                          Each hero gets a link of their own, once you have{" "}
                          <Link href={routes.run(campaignId)}>added them to the party</Link>.
                        </p>
                      )}
                    </>
                  );
                }}
              </QueryResult>
            </>
          );
        }}
      </QueryResult>
    </Page>
  );
}

/** Lists the origins at which a phone could reach this server: this page's own, or the machine's addresses. */
function originsAt(served: string[]): string[] {
  const { origin, hostname, port } = location;
  const direct = served.map((it) => `http://${it.includes(":") ? `[${it}]` : it}${port && `:${port}`}`);
  return [...new Set([...(OWN_MACHINE.test(hostname) ? [] : [origin]), ...direct])];
}

function LocalOnlyNotice() {
  return (
    <section className="card" aria-label="The network">
      <p>
        <strong>Phones cannot reach Lanthorn yet.</strong> It is listening on this computer alone, so the links below
        work only here. To let your players in:
      </p>
      <ol>
        <li>
          Stop Lanthorn with Ctrl+C, and start it again like this. From a source folder, write <code>./run</code> for{" "}
          <code>lanthorn</code>.<pre>lanthorn serve --host 0.0.0.0</pre>
        </li>
        <li>If the firewall asks, allow it on private networks.</li>
        <li>Have everyone join the same Wi-Fi, and come back to this page for codes with the right address.</li>
      </ol>
      <small>Nobody gets in without a link, but nothing is encrypted. Do this on a network that you trust.</small>
    </section>
  );
}

interface NetworkAddressProps {
  origins: string[];
  origin: string;
  onChange: (origin: string) => void;
}

function NetworkAddress({ origins, origin, onChange }: NetworkAddressProps) {
  return (
    <section className="card" aria-label="The network">
      <p>
        <strong>Lanthorn is on your network,</strong> at <code>{origin}</code>. Each player joins the same Wi-Fi and
        points their phone’s camera at their hero’s code.
      </p>
      {origins.length > 1 && (
        <Select
          label="Address in the links"
          value={origin}
          options={origins.map((it) => [it, it] as const)}
          onChange={onChange}
        />
      )}
      <small>
        If a phone finds nothing there, allow Lanthorn through this computer’s firewall
        {origins.length > 1 && ", or try another address"}. A guest Wi-Fi often keeps devices apart.
      </small>
    </section>
  );
}

interface CardProps {
  campaignId: string;
  heroId: string | null;
  name: string;
  about: string;
  origin: string;
  invite: Invite | undefined;
}

function LinkCard({ campaignId, heroId, name, about, origin, invite }: CardProps) {
  const inviting = useChangeInvite(campaignId);
  const field = useRef<HTMLInputElement>(null);
  const link = invite?.token && `${origin}${(heroId ? routes.seat : routes.screen)(campaignId)}#key=${invite.token}`;
  const wish = invite ? { invite_id: invite.id } : { hero_id: heroId };

  return (
    <article className="card" aria-label={name}>
      <h2>{name}</h2>
      <small>{about}</small>
      {link && (
        <>
          <QRCodeSVG value={link} title={`The code for ${name}`} marginSize={4} />
          <input ref={field} aria-label={`The link for ${name}`} readOnly value={link} />
        </>
      )}
      {invite && !link && <p>Its link still works, but cannot be shown here. Revoke it to make a new one.</p>}
      {inviting.error && <ErrorMessage message={inviting.error.message} />}
      <div className="row">
        {link && <CopyButton text={link} field={field} />}
        <button
          className={invite ? undefined : "primary"}
          {...singleClick(() => inviting.mutate(wish), !inviting.isPending)}
        >
          {invite ? "Revoke" : "Make a link"}
        </button>
      </div>
    </article>
  );
}
