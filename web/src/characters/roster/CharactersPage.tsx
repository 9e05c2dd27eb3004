import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Link, useLocation } from "wouter";
import { routes } from "../../app/routes";
import { api, keyHeader, unwrap } from "../../api/client";
import { FileButton } from "../../ui/forms/FileButton";
import { formatTimestamp } from "../../ui/format";
import { ErrorMessage } from "../../ui/messages";
import { Page } from "../../ui/Page";
import { singleClick } from "../../ui/singleClick";
import { draftsQuery } from "../queries";
import { usePermissions } from "../usePermissions";
import type { Draft } from "../types";
import { formatId } from "../format";
import { importFile, useCreateCharacter } from "../mutations";
import { QuickBuild } from "./QuickBuild";
import { Roster } from "./Roster";

/** The page that lists the user's own characters, with buttons to make another. */
export function CharactersPage() {
  const { canKeepOwn } = usePermissions();
  const [, navigate] = useLocation();
  const importing = useCreateCharacter(importFile);
  const beginning = useMutation({
    mutationFn: () =>
      unwrap(api.POST("/api/v1/rpg/character-drafts", { params: { header: keyHeader() }, body: { blueprint: {} } })),
    onSuccess: ({ id }) => navigate(routes.draft(id)),
  });

  return (
    <Page title="Characters" isWide>
      <div className="row">
        {canKeepOwn && (
          <>
            <button className="primary" {...singleClick(() => beginning.mutate(), !beginning.isPending)}>
              Build a character
            </button>
            <FileButton accept=".json,application/json" onChoose={importing.mutate} />
          </>
        )}
        <Link href={routes.catalog}>Catalog of features and spells</Link>
      </div>
      {beginning.error && <ErrorMessage message={beginning.error.message} />}
      {importing.error && <ErrorMessage message={`That file was not imported. ${importing.error.message}`} />}
      <Roster campaignId={null} whenEmpty="You have no character yet." />
      <Drafts />
      {canKeepOwn && <QuickBuild campaignId={null} />}
    </Page>
  );
}

function Drafts() {
  const cache = useQueryClient();
  const drafts = useQuery(draftsQuery).data?.items ?? [];
  const discarding = useMutation({
    mutationFn: ({ id }: Draft) => {
      const params = { path: { draft_id: id }, header: keyHeader() };
      return unwrap(api.DELETE("/api/v1/rpg/character-drafts/{draft_id}", { params }));
    },
    onSettled: () => cache.invalidateQueries(draftsQuery),
  });
  if (drafts.length === 0) return null;

  return (
    <>
      <h2>Unfinished</h2>
      <ul className="lines" aria-label="Unfinished">
        {drafts.map((draft) => {
          const { name, race_id, class_id } = draft.blueprint;
          const words = name || formatId([race_id, class_id].filter(Boolean).join(" ")) || "A new character";
          return (
            <li key={draft.id} className="row">
              <Link href={routes.draft(draft.id)}>{words}</Link>
              <small className="grow">{formatTimestamp(draft.updated_at)}</small>
              <button
                className="plain"
                aria-label={`Discard ${words}`}
                {...singleClick(() => discarding.mutate(draft), !discarding.isPending)}
              >
                Discard
              </button>
            </li>
          );
        })}
      </ul>
      {discarding.error && <ErrorMessage message={discarding.error.message} />}
    </>
  );
}
