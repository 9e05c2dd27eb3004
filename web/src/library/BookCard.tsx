import { useState } from "react";
import { useScope } from "../api/useScope";
import { ChangeDialog } from "../ui/MutationDialog";
import { Confirm } from "../ui/ConfirmDialog";
import { Field } from "../ui/forms/fields";
import { counted, size } from "../ui/format";
import { pressedOnce } from "../ui/singleClick";
import { deleteBook, renameBook, useLibraryChange, type Book } from "./bookRequests";

/** A book, how far the work on it has got or why it failed, and the buttons that keep it. */
export function BookCard({ book }: { book: Book }) {
  const [asking, setAsking] = useState<"rename" | "delete">();
  const canManage = useScope("media.manage");
  const deletion = useLibraryChange(deleteBook);
  const close = () => setAsking(undefined);
  const facts = [book.filename, size(book.size), book.pages && counted(book.pages, "page")];

  return (
    <article className="card" aria-label={book.title}>
      <div>
        <h3>{book.title}</h3>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </div>
      <Readiness book={book} />
      {canManage && (
        <div className="row upkeep">
          <button className="plain" {...pressedOnce(() => setAsking("rename"))}>
            Rename
          </button>
          <button className="plain" {...pressedOnce(() => setAsking("delete"))}>
            Delete
          </button>
        </div>
      )}
      {asking === "rename" && <Rename book={book} onClose={close} />}
      {asking === "delete" && (
        <Confirm
          title="Delete this book?"
          verb="Delete for good"
          progress={deletion}
          onConfirm={() => deletion.mutate(book)}
          onClose={close}
        >
          <strong>{book.title}</strong> will be gone from your library, and from every table that has it attached.
        </Confirm>
      )}
    </article>
  );
}

function Readiness({ book: { status, error, progress, passage_count } }: { book: Book }) {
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
        Ready, in {counted(passage_count, "passage")}.{" "}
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
    <ChangeDialog title="Rename the book" verb="Rename" change={renaming} body={title} onClose={onClose}>
      <Field label="New title" required maxLength={200} value={title} onChange={setTitle} {...hint} />
    </ChangeDialog>
  );
}
