import { useState, type RefObject } from "react";

interface Props {
  text: string;
  /** The field that shows the text. */
  field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
}

/** Copies a field's text. Over plain HTTP on a network a page has no clipboard, and the text is left selected. */
export function CopyButton({ text, field }: Props) {
  const [copied, setCopied] = useState<string>();

  async function copy() {
    field.current?.select();
    if (!isSecureContext) return;
    await navigator.clipboard.writeText(text);
    setCopied(text);
  }

  return (
    <button onClick={() => void copy().catch(() => undefined)}>
      {copied === text ? "Copied" : isSecureContext ? "Copy" : "Select"}
    </button>
  );
}
