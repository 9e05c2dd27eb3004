import { useMutation } from "@tanstack/react-query";
import type { MouseEvent, ReactNode } from "react";
import { fetchFile } from "../api/client";
import { inviteToken } from "../api/inviteToken";
import { ErrorMessage } from "./messages";
import { saveFile } from "./saveFile";

/** A link to one of the API's files. A plain link would send the cookie, so a tab with an invite token fetches it. */
export function DownloadLink({ href, name, children }: { href: string; name: string; children: ReactNode }) {
  const fetching = useMutation({ mutationFn: async () => saveFile(name, await fetchFile(href)) });

  function fetchWithKey(event: MouseEvent) {
    event.preventDefault();
    fetching.mutate();
  }

  return (
    <>
      <a href={href} download={name} onClick={inviteToken ? fetchWithKey : undefined}>
        {children}
      </a>
      {fetching.error && <ErrorMessage message={fetching.error.message} />}
    </>
  );
}
