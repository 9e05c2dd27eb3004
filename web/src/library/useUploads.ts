import { useQueryClient } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { newIdempotencyKey } from "../api/client";
import { ConnectionError, ProblemError } from "../api/errors";
import type { Problem } from "../api/types";
import { library } from "./bookRequests";

/** A file that is being uploaded, or whose upload failed. `sent` runs from 0 to 1. */
export interface Upload {
  key: string;
  file: File;
  sent: number;
  error?: Error | undefined;
}

// The server refuses a larger file without reading it, which a browser would report as a lost connection.
const LARGEST_MB = 300;

/** Sends files one after another. Each keeps its idempotency key, so a retry cannot add a book twice. */
export function useUploads() {
  const cache = useQueryClient();
  const [uploads, setUploads] = useState<Upload[]>([]);
  const queue = useRef(Promise.resolve());

  const dismiss = ({ key }: Upload) => setUploads((all) => all.filter((each) => each.key !== key));
  const update = ({ key }: Upload, change: Partial<Upload>) =>
    setUploads((all) => all.map((each) => (each.key === key ? { ...each, ...change } : each)));

  function enqueue(upload: Upload) {
    update(upload, { sent: 0, error: undefined });
    queue.current = queue.current
      .then(() => send(upload, (sent) => update(upload, { sent })))
      .then(() => cache.invalidateQueries(library))
      .then(
        () => dismiss(upload),
        (error: unknown) => update(upload, { error: error as Error }),
      );
  }

  function add(files: Iterable<File>) {
    const added = Array.from(files, (file) => ({ key: newIdempotencyKey(), file, sent: 0 }));
    setUploads((all) => [...all, ...added]);
    added.forEach(enqueue);
  }

  return { uploads, add, retry: enqueue, dismiss };
}

/** Uploads with XMLHttpRequest, since `fetch` cannot report upload progress. */
function send({ key, file }: Upload, onProgress: (sent: number) => void): Promise<void> {
  if (file.size > LARGEST_MB * 2 ** 20) throw new Error(`A file can have at most ${LARGEST_MB} MB.`);
  const form = new FormData();
  form.append("file", file);
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", "/api/v1/rpg/media");
    request.setRequestHeader("idempotency-key", key);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () => {
      const problem = request.response as Problem | null;
      if (request.status === 201) resolve();
      else reject(problem?.code ? new ProblemError(problem) : new ConnectionError());
    };
    request.send(form);
  });
}
