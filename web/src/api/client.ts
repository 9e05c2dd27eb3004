import createClient from "openapi-fetch";
import { ConnectionError, ProblemError } from "./errors";
import { parseExactly } from "./exactJson";
import { inviteToken } from "./inviteToken";
import { fetchIdempotent } from "./retries";
import type { paths } from "./schema.gen";
import type { Problem } from "./types";

/** The REST client, typed by the OpenAPI document. It authenticates with the invite token, or else the cookie. */
export const api = createClient<paths>({
  fetch: fetchIdempotent,
  headers: inviteToken ? { Authorization: `Bearer ${inviteToken}` } : {},
});

interface ApiResult<T> {
  data?: T;
  error?: Problem;
  response: Response;
}

/** Returns the body of a successful response, if it has one. Otherwise throws an error with a message fit to show. */
export async function unwrap<T>(request: Promise<ApiResult<T>>): Promise<T> {
  const { data, error, response } = await request.catch(() => {
    throw new ConnectionError();
  });
  if (data !== undefined || response.status === 204) return data as T;
  // An error page with no `code` is a proxy's, which could not reach Lanthorn either.
  throw error?.code ? new ProblemError(error) : new ConnectionError();
}

/** Like `unwrap`, for a response fetched as text so that long integers in other programs' JSON survive. */
export async function unwrapExact<T>(request: Promise<ApiResult<string>>): Promise<T> {
  return parseExactly(await unwrap(request)) as T;
}

export function fetchFile(address: string): Promise<Blob> {
  // The client is typed by route, and every file is fetched alike.
  return unwrap(api.GET(address as "/health", { parseAs: "blob" }) as Promise<ApiResult<Blob>>);
}

/** Makes an Idempotency-Key. `crypto.randomUUID` is missing over plain HTTP on a local network. */
export function newIdempotencyKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Returns request options that send a file as bytes, so that the server detects its encoding and validates it. */
export function fileBody(file: File) {
  const fileId = `${file.name} ${file.size} ${file.lastModified}`; // Identifies a retry without reading the file.
  return { body: "", bodySerializer: () => file, headers: { "Content-Type": "application/octet-stream" }, fileId };
}

/** Makes a write's Idempotency-Key header. After a lost response, `fetchIdempotent` sends the earlier key instead. */
export function keyHeader() {
  return { "idempotency-key": newIdempotencyKey() };
}

/** Returns a write's path parameters together with a new Idempotency-Key header. */
export function writeParams<Path>(path: Path) {
  return { path, header: keyHeader() };
}
