import { useState } from "react";
import { useScope } from "../api/useScope";
import { FormDialog } from "../ui/FormDialog";
import { ConfirmDialog } from "../ui/ConfirmDialog";
import { Field } from "../ui/forms/fields";
import { formatBytes, pluralise } from "../ui/format";
import { singleClick } from "../ui/singleClick";
import { deleteBook, renameBook, useLibraryChange, type Book } from "./bookRequests";

/** Shows a book, its indexing progress or why that failed, and the buttons that rename and delete it. */
export function BookCard({ book }: { book: Book }) {
  const [asking, setAsking] = useState<"rename" | "delete">();
  const canManage = useScope("media.manage");
  const deletion = useLibraryChange(deleteBook);
  const close = () => setAsking(undefined);
  const facts = [book.filename, formatBytes(book.size), book.pages && pluralise(book.pages, "page")];

  return (
    <article className="card" aria-label={book.title}>
      <div>
        <h3>{book.title}</h3>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </div>
      <IndexingStatus book={book} />
      {canManage && (
        <div className="row upkeep">
          <button className="plain" {...singleClick(() => setAsking("rename"))}>
            Rename
          </button>
          <button className="plain" {...singleClick(() => setAsking("delete"))}>
            Delete
          </button>
        </div>
      )}
      {asking === "rename" && <Rename book={book} onClose={close} />}
      {asking === "delete" && (
        <ConfirmDialog
          title="Delete this book?"
          verb="Delete for good"
          progress={deletion}
          onConfirm={() => deletion.mutate(book)}
          onClose={close}
        >
          <strong>{book.title}</strong> will be gone from your library, and from every table that has it attached.
        </ConfirmDialog>
      )}
    </article>
  );
}

function IndexingStatus({ book: { status, error, progress, passage_count } }: { book: Book }) {
  if (status === "failed") {
    return (
      <p>
        <span className="tag strong">Failed</span> {error}
      </p>
    );
  }
  if (status === "processing") {
    return (
      <label className="working">
        Reading <progress {...(progress.reading > 0 && { value: progress.reading })} />
      </label>
    );
  }
  return (
    <>
      <p className="good-news">
        Ready, in {pluralise(passage_count, "passage")}.{" "}
        {progress.embedding < 1 && <small>Found by keyword for now.</small>}
      </p>
      {progress.embedding > 0 && progress.embedding < 1 && (
        <label className="working">
          Indexing by meaning <progress value={progress.embedding} />
        </label>
      )}
    </>
  );
}

function Rename({ book, onClose }: { book: Book; onClose: () => void }) {
  const [title, setTitle] = useState(book.title);
  const renaming = useLibraryChange((title: string) => renameBook(book, title));
  const hint = book.stated_title ? { hint: `The file calls itself “${book.stated_title}”.` } : {};
  return (
    <FormDialog title="Rename the book" verb="Rename" change={renaming} body={title} onClose={onClose}>
      <Field label="New title" required maxLength={200} value={title} onChange={setTitle} {...hint} />
    </FormDialog>
  );
}
