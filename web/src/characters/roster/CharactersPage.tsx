import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Link, useLocation } from "wouter";
import { addresses } from "../../app/routes";
import { answerTo, api, freshKey } from "../../api/client";
import { FileButton } from "../../ui/forms/FileButton";
import { moment } from "../../ui/format";
import { Trouble } from "../../ui/messages";
import { Page } from "../../ui/Page";
import { pressedOnce } from "../../ui/singleClick";
import { draftsQuery } from "../queries";
import { useRights } from "../usePermissions";
import type { Draft } from "../types";
import { titled } from "../format";
import { importFile, useArrival } from "../mutations";
import { ReadyMade } from "./QuickBuild";
import { Roster } from "./Roster";

/** The user's own characters, and the ways to make another. */
export function CharactersPage() {
  const { canKeepOwn } = useRights();
  const [, navigate] = useLocation();
  const importing = useArrival(importFile);
  const beginning = useMutation({
    mutationFn: () =>
      answerTo(api.POST("/api/v1/rpg/character-drafts", { params: { header: freshKey() }, body: { blueprint: {} } })),
    onSuccess: ({ id }) => navigate(addresses.draft(id)),
  });

  return (
    <Page title="Characters" isWide>
      <div className="row">
        {canKeepOwn && (
          <>
            <button className="primary" {...pressedOnce(() => beginning.mutate(), !beginning.isPending)}>
              Build a character
            </button>
            <FileButton accept=".json,application/json" onChoose={importing.mutate} />
          </>
        )}
        <Link href={addresses.catalog}>Catalog of features and spells</Link>
      </div>
      {beginning.error && <Trouble message={beginning.error.message} />}
      {importing.error && <Trouble message={`That file was not imported. ${importing.error.message}`} />}
      <Roster campaignId={null} whenEmpty="You have no character yet." />
      <Drafts />
      {canKeepOwn && <ReadyMade campaignId={null} />}
    </Page>
  );
}

function Drafts() {
  const cache = useQueryClient();
  const drafts = useQuery(draftsQuery).data?.items ?? [];
  const discarding = useMutation({
    mutationFn: ({ id }: Draft) => {
      const params = { path: { draft_id: id }, header: freshKey() };
      return answerTo(api.DELETE("/api/v1/rpg/character-drafts/{draft_id}", { params }));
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
          const words = name || titled([race_id, class_id].filter(Boolean).join(" ")) || "A new character";
          return (
            <li key={draft.id} className="row">
              <Link href={addresses.draft(draft.id)}>{words}</Link>
              <small className="grow">{moment(draft.updated_at)}</small>
              <button
                className="plain"
                aria-label={`Discard ${words}`}
                {...pressedOnce(() => discarding.mutate(draft), !discarding.isPending)}
              >
                Discard
              </button>
            </li>
          );
        })}
      </ul>
      {discarding.error && <Trouble message={discarding.error.message} />}
    </>
  );
}
