const KEY = "idempotency-key";
const STORAGE_KEY = "lanthorn:unanswered-writes";
const EXPIRY_MS = 60 * 60 * 1000;
// A successful write advances these preconditions, so they are ignored when a retry is matched to its write.
const PRECONDITION = /"expected_\w+":\d+|expected_\w+=\d+/g;

/** A write that was sent and never answered, so that it may or may not have happened. */
interface Write {
  /** Equal for a write and its retry. */
  identity: string;
  key: string;
  url: string;
  /** Null for a file, which is too large to keep. */
  body: string | null;
  sentAt: number;
  /** The version of the hero that the page showed, for a write to one. */
  versionSeen?: number;
  /** Whether a dialog has been opened since the write was sent, so that the person may have moved on. */
  isLeft?: boolean;
}

let unanswered = loadUnanswered();
const inFlight = new Set<Write>();

/**
 * Fetches, but resends a retry as the exact request whose response was lost, so that the server writes only once. Every
 * click makes a new idempotency key, and this swaps the earlier one back in. Once a write to that URL has been
 * answered, the same click is a new write. A turn is streamed, so its outbox keeps its key instead.
 */
export async function fetchIdempotent(request: Request & { fileId?: string; versionSeen?: number }): Promise<Response> {
  const key = request.headers.get(KEY);
  if (!key || request.headers.get("accept") === "text/event-stream") return fetch(request);

  const { versionSeen } = request;
  const body = request.fileId ? null : await request.text();
  const identity = `${request.method} ${request.url} ${request.fileId ?? body}`.replaceAll(PRECONDITION, "");
  // A person who has seen a write take effect, and then opens its dialog again, means to do it a second time.
  const isMeantAgain = (it: Write) => it.isLeft && it.versionSeen !== versionSeen;
  const earlier = unanswered.find((it) => it.identity === identity && isAwaitingRetry(it) && !isMeantAgain(it));
  const write = earlier ?? { identity, key, url: request.url, body, sentAt: Date.now(), versionSeen };
  // It is saved before it is sent, since the page may be reloaded before the answer comes.
  if (!earlier) saveUnanswered([...unanswered, write]);
  inFlight.add(write);
  try {
    const response = await send(request, write);
    await response.clone().arrayBuffer(); // A response counts only once its whole body has arrived.
    if (isFinal(response)) {
      const isOvertaken = (it: Write) => response.ok && !inFlight.has(it) && pathOf(it) === pathOf(write);
      saveUnanswered(unanswered.filter((it) => it !== write && !isOvertaken(it)));
    }
    return response;
  } finally {
    inFlight.delete(write);
  }
}

/** Notes that a dialog has opened. From then on, a write to a hero who has since changed is not treated as a retry. */
export function noteDialogOpened(): void {
  for (const write of unanswered) write.isLeft = true;
  saveUnanswered(unanswered);
}

function isAwaitingRetry(write: Write): boolean {
  return !inFlight.has(write) && Date.now() - write.sentAt < EXPIRY_MS;
}

function send(request: Request, { key, url, body }: Write): Promise<Response> {
  const { method, headers, signal } = request;
  headers.set(KEY, key);
  return body === null ? fetch(request) : fetch(url, { method, headers, signal, body: body || null });
}

/** Whether a response tells the write's outcome. A server error, a proxy's page or an early refusal does not. */
function isFinal({ ok, status, headers }: Response): boolean {
  return (
    ok || (headers.get("content-type") === "application/problem+json" && status < 500 && ![401, 429].includes(status))
  );
}

function pathOf({ url }: Write): string {
  return new URL(url).pathname;
}

function loadUnanswered(): Write[] {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]") as Write[];
  } catch {
    return [];
  }
}

function saveUnanswered(writes: Write[]): void {
  unanswered = writes.filter(({ sentAt }) => Date.now() - sentAt < EXPIRY_MS);
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(unanswered));
  } catch {
    // Storage may be full or forbidden. A retry is then recognised only until the page is reloaded.
  }
}
