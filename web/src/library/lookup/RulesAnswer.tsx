import { useMutation } from "@tanstack/react-query";
import { ErrorMessage, LoadingMessage } from "../../ui/messages";
import { singleClick } from "../../ui/singleClick";
import { lookUp } from "./queries";

interface Props {
  query: string;
  campaignId: string;
  onOpen: (snippetId: string) => void;
}

/** Shows the model's answer from the passages found. It spends the model budget, so it is fetched only on request. */
export function RulesAnswer({ query, campaignId, onOpen }: Props) {
  const asking = useMutation({ mutationFn: () => lookUp(campaignId, { query, mode: "answer" }) });
  const { data, error } = asking;

  if (asking.isPending) return <LoadingMessage>Reading the passages</LoadingMessage>;
  if (!data?.answer) {
    const why = error ?? (data && (data.diagnostics.error ?? { message: "No passage here is one a model may read." }));
    return (
      <>
        {why && <ErrorMessage message={why.message} />}
        <div className="row">
          <button {...singleClick(asking.mutate)}>Answer from these passages</button>
        </div>
      </>
    );
  }
  const cited = data.results.filter(({ citation }) => data.answer_citation_ids.includes(citation.snippet_id));
  return (
    <section className="card" aria-label="Answer">
      <p className="prose" role="status">
        {data.answer}
      </p>
      <div className="row">
        <small>The model’s reading of</small>
        {cited.map(({ title, citation: { snippet_id, page } }) => (
          <button key={snippet_id} className="chip" onClick={() => onOpen(snippet_id)}>
            <span aria-hidden>§ </span>
            {page === null ? title : `${title}, p. ${page}`}
          </button>
        ))}
      </div>
    </section>
  );
}
