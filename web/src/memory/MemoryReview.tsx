import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useSpoilers } from "../play/spoilers/useSpoilers";
import { ErrorMessage } from "../ui/messages";
import { MemoryCard } from "./MemoryCard";
import { memoriesQuery, type MemoryFilter } from "./requests";

const PAGE = 20;
const MOST = 1000;

interface Props {
  campaignId: string;
  title: string;
  filter: MemoryFilter;
  /** The text for an empty list. Without it, an empty list is not shown at all. */
  whenEmpty?: string;
}

/** The memories that pass a filter, each ready to be approved, corrected, pinned or deactivated. */
export function MemoryReview({ campaignId, title, filter, whenEmpty }: Props) {
  const [limit, setLimit] = useState(PAGE);
  const secret = useSpoilers(campaignId).hidesSecrets ? false : undefined;
  const read = useQuery({
    ...memoriesQuery(campaignId, { ...filter, secret, limit }),
    placeholderData: keepPreviousData,
  });
  if (read.error) return <ErrorMessage message={read.error.message} />;
  if (!read.data || !(read.data.total || whenEmpty)) return null;
  const { total } = read.data;
  // The last answer stands in while the next is fetched, and it may be from before spoilers were hidden.
  const items = read.data.items.filter((memory) => secret === undefined || !memory.secret);
  return (
    <section className="memory-review" aria-label={title}>
      <h3>
        {title} <span className="tag">{total || "none"}</span>
      </h3>
      {total === 0 && <p className="soft">{whenEmpty}</p>}
      {items.map((memory) => (
        <MemoryCard key={memory.id} campaignId={campaignId} memory={memory} />
      ))}
      {limit < Math.min(total, MOST) && <button onClick={() => setLimit(limit + PAGE)}>Show more</button>}
    </section>
  );
}

export function WaitingMemories({ campaignId }: { campaignId: string }) {
  return <MemoryReview campaignId={campaignId} title="Waiting for review" filter={{ status: "pending" }} />;
}
