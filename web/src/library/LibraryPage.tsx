import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useRoute } from "wouter";
import { campaignQuery, campaignsQuery, identityQuery } from "../api/queries";
import { useScope } from "../api/useScope";
import { QueryResult } from "../ui/Loaded";
import { StaleWarning } from "../ui/StaleWarning";
import { Page } from "../ui/Page";
import { Select } from "../ui/forms/fields";
import { BookCard } from "./BookCard";
import { Collections } from "./Collections";
import { booksQuery, collectionsQuery, type Book, type Collection } from "./bookRequests";
import { Packs, type Source } from "./Packs";
import { Uploader } from "./Uploader";
import "./library.css";

/** The page of a campaign's rules packs and the user's books. A token for one campaign sees only the packs. */
export default function LibraryPage() {
  const campaignId = useRoute("/campaigns/:campaignId/library")[1]?.campaignId;
  const hasAllCampaigns = !useQuery(identityQuery).data?.campaign_id;
  const canManage = useScope("media.manage");
  const books = useQuery({ ...booksQuery, enabled: hasAllCampaigns });
  const collections = useQuery({ ...collectionsQuery, enabled: hasAllCampaigns }).data ?? [];

  return (
    <Page title="Library" isWide>
      <CampaignPacks campaignId={campaignId} sources={sourcesOf(books.data ?? [], collections)} />
      {hasAllCampaigns && (
        <section className="stack" aria-label="Books">
          <h2>Books</h2>
          {canManage && <Uploader />}
          <StaleWarning query={books} />
          <QueryResult query={books} waiting="Fetching your books">
            {(all) => (
              <div className="holdings">
                {all.length === 0 && <p className="soft">There are no books yet.</p>}
                {all.map((book) => (
                  <BookCard key={book.id} book={book} />
                ))}
              </div>
            )}
          </QueryResult>
        </section>
      )}
      {books.data && books.data.length + collections.length > 0 && (
        <Collections collections={collections} books={books.data} />
      )}
    </Page>
  );
}

function CampaignPacks({ campaignId, sources }: { campaignId: string | undefined; sources: Source[] }) {
  const [chosen, setChosen] = useState<string>();
  const campaigns = useQuery({ ...campaignsQuery, enabled: !campaignId }).data?.items ?? [];
  // Attaching counts as playing, which reorders the campaigns, so the first one shown is saved as the choice.
  if (!chosen && campaigns[0]) setChosen(campaigns[0].id);
  const id = campaignId ?? chosen ?? "";
  const campaign = useQuery({ ...campaignQuery(id), enabled: id !== "" });
  if (!id) return null;

  const options = campaigns.map(({ id, title }) => [id, title] as const);
  return (
    <section className="stack" aria-label="Rules packs">
      <p className="soft">A table searches its system’s own rules and the books attached to it, and nothing else.</p>
      {!campaignId && <Select label="Campaign" value={id} options={options} onChange={setChosen} />}
      <QueryResult query={campaign} waiting="Fetching the campaign">
        {(found) => <Packs key={found.id} campaign={found} sources={sources} />}
      </QueryResult>
    </section>
  );
}

function sourcesOf(books: Book[], collections: Collection[]): Source[] {
  const readable = books.filter(({ status }) => status !== "failed");
  return [
    ...readable.map(({ id, title }): Source => ({ source_type: "media_item", source_id: id, name: title })),
    ...collections.map(({ id, name }): Source => ({
      source_type: "media_collection",
      source_id: id,
      name: `${name} (collection)`,
    })),
  ];
}
