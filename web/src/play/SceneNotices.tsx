import { useState } from "react";
import type { Failure } from "../api/types";
import { Banner } from "../ui/messages";

/** Shows scene-wide notices, such as recall by keyword, until they clear or the player dismisses them. */
export function SceneNotices({ notices }: { notices: Failure[] }) {
  const [dismissed, setDismissed] = useState<string[]>([]);
  return notices
    .filter(({ code }) => !dismissed.includes(code))
    .map(({ code, message }) => (
      <Banner key={code} about="Notice">
        <span role="status">{message}</span>
        <button className="plain" onClick={() => setDismissed([...dismissed, code])}>
          Dismiss
        </button>
      </Banner>
    ));
}
