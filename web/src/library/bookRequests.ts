import { queryOptions, useMutation, useQueryClient } from "@tanstack/react-query";
import { unwrap, api, keyHeader } from "../api/client";
import type { components } from "../api/schema.gen";

export type Book = components["schemas"]["MediaItem"];
export type Collection = components["schemas"]["MediaCollection"];

const INDEXING_MS = 500;
const EMBEDDING_MS = 4000;
const ALL = { params: { query: { limit: 1000 } } };

/** All that the library page shows has a key that starts with this. */
export const library = { queryKey: ["library"] };

/** How often to look again at something that is being read. */
export function indexingPollInterval(isReading: boolean | undefined): number | false {
  return isReading ? INDEXING_MS : false;
}

/** The user's books, followed until each has been read and embedded. */
export const booksQuery = queryOptions({
  queryKey: ["library", "books"],
  queryFn: async () => (await unwrap(api.GET("/api/v1/rpg/media", ALL))).items,
  refetchInterval: ({ state: { data = [] } }) =>
    indexingPollInterval(data.some(({ status }) => status === "processing")) ||
    (data.some(({ status, progress }) => status === "ready" && progress.embedding < 1) && EMBEDDING_MS),
});

/** The user's collections. */
export const collectionsQuery = queryOptions({
  queryKey: ["library", "collections"],
  queryFn: async () => (await unwrap(api.GET("/api/v1/rpg/media-collections", ALL))).items,
});

/** A change after which the page is read again, whether it was made or refused. */
export function useLibraryChange<Body = void>(change: (body: Body) => Promise<unknown>) {
  const cache = useQueryClient();
  return useMutation({ mutationFn: change, onSettled: () => cache.invalidateQueries(library) });
}

/** Change the title by which a book is listed and cited. */
export function renameBook({ id, version }: Book, title: string) {
  const params = { path: { item_id: id }, header: keyHeader() };
  return unwrap(api.PATCH("/api/v1/rpg/media/{item_id}", { params, body: { title, expected_version: version } }));
}

/** Delete a book for good. */
export function deleteBook({ id }: Book) {
  return unwrap(api.DELETE("/api/v1/rpg/media/{item_id}", { params: { path: { item_id: id }, header: keyHeader() } }));
}

/** Make a collection, or change one unless someone else has meanwhile. */
export function saveCollection(collection: Collection | undefined, fields: { name: string; item_ids: string[] }) {
  const header = keyHeader();
  if (!collection) return unwrap(api.POST("/api/v1/rpg/media-collections", { params: { header }, body: fields }));
  const params = { path: { collection_id: collection.id }, header };
  const body = { ...fields, expected_version: collection.version };
  return unwrap(api.PATCH("/api/v1/rpg/media-collections/{collection_id}", { params, body }));
}

/** Delete a collection, and keep its books. */
export function deleteCollection({ id }: Collection) {
  const params = { path: { collection_id: id }, header: keyHeader() };
  return unwrap(api.DELETE("/api/v1/rpg/media-collections/{collection_id}", { params }));
}
