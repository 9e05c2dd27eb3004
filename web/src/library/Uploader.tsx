import { useState } from "react";
import { ConnectionError } from "../api/errors";
import { ErrorMessage } from "../ui/messages";
import { useUploads } from "./useUploads";

const SUFFIXES = ".pdf,.md,.markdown,.txt,.text,.html,.htm,.xhtml,.docx";

/** Uploads files that are chosen or dropped, and shows each one's progress until the server has it. */
export function Uploader() {
  const { uploads, add, retry, dismiss } = useUploads();
  const [isOver, setOver] = useState(false);
  return (
    <>
      <label
        className="drop"
        data-over={isOver}
        onDragOver={(event) => {
          event.preventDefault();
          setOver(true);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          add(event.dataTransfer.files);
        }}
      >
        <strong>Add books</strong>
        <small>Choose files, or drop them here. PDF, Markdown, text, HTML or DOCX, up to 300 MB and 2,000 pages.</small>
        <input
          type="file"
          multiple
          accept={SUFFIXES}
          onChange={({ target }) => {
            add(target.files ?? []);
            target.value = "";
          }}
        />
      </label>
      {uploads.map((upload) =>
        upload.error ? (
          <ErrorMessage
            key={upload.key}
            message={`${upload.file.name} was not added. ${upload.error.message.replace(/^File: /, "")}`}
          >
            {upload.error instanceof ConnectionError && <button onClick={() => retry(upload)}>Retry</button>}
            <button onClick={() => dismiss(upload)}>Dismiss</button>
          </ErrorMessage>
        ) : (
          <label key={upload.key} className="working">
            Sending {upload.file.name} <progress value={upload.sent} />
          </label>
        ),
      )}
    </>
  );
}
