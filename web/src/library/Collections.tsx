import { useState } from "react";
import { useScope } from "../api/useScope";
import { FormDialog } from "../ui/FormDialog";
import { ConfirmDialog } from "../ui/ConfirmDialog";
import { Checkbox, Field } from "../ui/forms/fields";
import { singleClick } from "../ui/singleClick";
import { deleteCollection, saveCollection, useLibraryChange, type Book, type Collection } from "./bookRequests";

export function Collections({ collections, books }: { collections: Collection[]; books: Book[] }) {
  const [isAdding, setAdding] = useState(false);
  const canManage = useScope("media.manage");
  return (
    <section className="stack" aria-label="Collections">
      <h2>Collections</h2>
      <p className="soft">A collection is attached as one, and each table follows what is in it.</p>
      {collections.length > 0 && (
        <div className="holdings">
          {collections.map((collection) => (
            <CollectionCard key={collection.id} collection={collection} books={books} />
          ))}
        </div>
      )}
      {canManage && (
        <div className="row">
          <button {...singleClick(() => setAdding(true))}>New collection</button>
        </div>
      )}
      {isAdding && <Editor books={books} onClose={() => setAdding(false)} />}
    </section>
  );
}

function CollectionCard({ collection, books }: { collection: Collection; books: Book[] }) {
  const [asking, setAsking] = useState<"edit" | "delete">();
  const canManage = useScope("media.manage");
  const deletion = useLibraryChange(deleteCollection);
  const close = () => setAsking(undefined);
  const titles = books.filter(({ id }) => collection.item_ids.includes(id)).map(({ title }) => title);

  return (
    <article className="card" aria-label={collection.name}>
      <h3>{collection.name}</h3>
      <p className="soft">{titles.join(", ") || "No books yet"}</p>
      {canManage && (
        <div className="row upkeep">
          <button className="plain" {...singleClick(() => setAsking("edit"))}>
            Edit
          </button>
          <button className="plain" {...singleClick(() => setAsking("delete"))}>
            Delete
          </button>
        </div>
      )}
      {asking === "edit" && <Editor collection={collection} books={books} onClose={close} />}
      {asking === "delete" && (
        <ConfirmDialog
          title="Delete this collection?"
          verb="Delete it"
          progress={deletion}
          onConfirm={() => deletion.mutate(collection)}
          onClose={close}
        >
          <strong>{collection.name}</strong> will be gone from every table that has it attached. Its books stay in your
          library.
        </ConfirmDialog>
      )}
    </article>
  );
}

function Editor({ collection, books, onClose }: { collection?: Collection; books: Book[]; onClose: () => void }) {
  const [name, setName] = useState(collection?.name ?? "");
  const [ids, setIds] = useState(collection?.item_ids ?? []);
  const saving = useLibraryChange((item_ids: string[]) => saveCollection(collection, { name, item_ids }));
  const title = collection ? "Edit the collection" : "New collection";
  return (
    <FormDialog title={title} verb="Save" change={saving} body={ids} onClose={onClose}>
      <Field label="Name" required maxLength={200} value={name} onChange={setName} />
      <fieldset className="field-group">
        <legend>Books</legend>
        {books.map(({ id, title }) => (
          <Checkbox
            key={id}
            label={title}
            checked={ids.includes(id)}
            onChange={(isIn) => setIds(isIn ? [...ids, id] : ids.filter((other) => other !== id))}
          />
        ))}
      </fieldset>
    </FormDialog>
  );
}
