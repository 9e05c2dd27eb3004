import { queryOptions, useMutation, useQueryClient } from "@tanstack/react-query";
import { api, keyHeader, unwrap } from "../api/client";
import type { Schemas } from "../api/types";

export type Book = Schemas["MediaItem"];
export type Collection = Schemas["MediaCollection"];

const INDEXING_MS = 500;
const EMBEDDING_MS = 4000;
const ALL = { params: { query: { limit: 1000 } } };

/** The prefix of the key of every query on the library page. */
export const library = { queryKey: ["library"] };

/** Returns how often to poll, or false if nothing is being indexed. */
export function indexingPollInterval(isReading: boolean | undefined): number | false {
  return isReading ? INDEXING_MS : false;
}

/** Fetches the user's books, polling until each has been parsed and embedded. */
export const booksQuery = queryOptions({
  queryKey: ["library", "books"],
  queryFn: async () => (await unwrap(api.GET("/api/v1/rpg/media", ALL))).items,
  refetchInterval: ({ state: { data = [] } }) =>
    indexingPollInterval(data.some(({ status }) => status === "processing")) ||
    (data.some(({ status, progress }) => status === "ready" && progress.embedding < 1) && EMBEDDING_MS),
});

export const collectionsQuery = queryOptions({
  queryKey: ["library", "collections"],
  queryFn: async () => (await unwrap(api.GET("/api/v1/rpg/media-collections", ALL))).items,
});

/** A mutation that refetches the library page, whether it succeeds or fails. */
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
