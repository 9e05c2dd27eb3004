import createClient from "openapi-fetch";
import { ConnectionError, ProblemError } from "./errors";
import { parseExactly } from "./exactJson";
import { inviteToken } from "./inviteToken";
import { fetchIdempotent } from "./retries";
import type { paths } from "./schema.gen";
import type { Problem } from "./types";

/** The REST API, typed by its OpenAPI document. A link's key signs each request, or else the browser's cookie. */
export const api = createClient<paths>({
  fetch: fetchIdempotent,
  headers: inviteToken ? { Authorization: `Bearer ${inviteToken}` } : {},
});

interface ApiResult<T> {
  data?: T;
  error?: Problem;
  response: Response;
}

/** The body of a successful answer, if it has one. Anything else is thrown as an error whose message is fit to show. */
export async function unwrap<T>(request: Promise<ApiResult<T>>): Promise<T> {
  const { data, error, response } = await request.catch(() => {
    throw new ConnectionError();
  });
  if (data !== undefined || response.status === 204) return data as T;
  // An error page with no `code` is a proxy's, which could not reach Lanthorn either.
  throw error?.code ? new ProblemError(error) : new ConnectionError();
}

/** The same, for an answer fetched as text because it holds other programs' JSON, whose long integers must survive. */
export async function unwrapExact<T>(request: Promise<ApiResult<string>>): Promise<T> {
  return parseExactly(await unwrap(request)) as T;
}

/** The content of a file at one of the API's addresses. */
export function fetchFile(address: string): Promise<Blob> {
  // The client is typed by route, and every file is fetched alike.
  return unwrap(api.GET(address as "/health", { parseAs: "blob" }) as Promise<ApiResult<Blob>>);
}

/** A fresh Idempotency-Key. `crypto.randomUUID` is missing over plain HTTP on a local network. */
export function newIdempotencyKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The options that send a file as its bytes, for the server to find its encoding and say what is wrong with it. */
export function fileBody(file: File) {
  const fileId = `${file.name} ${file.size} ${file.lastModified}`; // How a retry is known without reading the file.
  return { body: "", bodySerializer: () => file, headers: { "Content-Type": "application/octet-stream" }, fileId };
}

/** The header for a write. If it is a retry of one whose answer was lost, `fetchOnce` sends the earlier key instead. */
export function keyHeader() {
  return { "idempotency-key": newIdempotencyKey() };
}

/** The parameters of such a write. */
export function writeParams<Path>(path: Path) {
  return { path, header: keyHeader() };
}
