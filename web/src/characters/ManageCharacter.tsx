import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { ConfirmDialog } from "../ui/ConfirmDialog";
import { Field } from "../ui/forms/fields";
import { Form, Submit } from "../ui/forms/Form";
import { ErrorMessage } from "../ui/messages";
import { singleClick } from "../ui/singleClick";
import { saveFile } from "../ui/saveFile";
import { HomebrewList } from "./homebrew/HomebrewList";
import { fileQuery } from "./queries";
import { usePermissions } from "./usePermissions";
import type { Character } from "./types";
import { changes, copyCharacter, useChangeCharacter, useCreateCharacter, useDeleteCharacter } from "./mutations";

/** Edits a character's name, player and homebrew, and exports, copies or deletes the character. */
export function ManageCharacter({ character }: { character: Character }) {
  const { canChange, canRewrite, canKeepOwn } = usePermissions(character);
  const [isAsking, setAsking] = useState(false);
  const cache = useQueryClient();
  const file = useQuery(fileQuery(character)).data;
  const editing = useChangeCharacter(character, changes.edit);
  const copying = useCreateCharacter(() => copyCharacter(character));
  const deletion = useDeleteCharacter(character);
  const exporting = useMutation({
    mutationFn: async () => download(`${character.name}.json`, await cache.query(fileQuery(character))),
  });
  const error = copying.error ?? exporting.error;
  const verb = character.campaign_id ? "Take out of the party" : "Delete";

  return (
    <div className="stack narrow">
      <div className="row">
        <button {...singleClick(() => exporting.mutate())}>Export as JSON</button>
        {canKeepOwn && (
          <button {...singleClick(() => copying.mutate(), !copying.isPending)}>
            {character.campaign_id ? "Copy to my characters" : "Make a copy"}
          </button>
        )}
        {canRewrite && <button onClick={() => setAsking(true)}>{verb}</button>}
      </div>
      {error && <ErrorMessage message={error.message} />}
      {canChange && <Names character={character} />}
      {canRewrite && file && (
        <HomebrewList
          homebrew={file.build.homebrew ?? {}}
          classId={character.class_id}
          onChange={(homebrew) => editing.mutateAsync({ homebrew })}
        />
      )}
      {isAsking && (
        <ConfirmDialog
          title={`${verb}?`}
          verb={character.campaign_id ? "Take them out" : "Delete for good"}
          progress={deletion}
          onConfirm={() => deletion.mutate()}
          onClose={() => setAsking(false)}
        >
          <strong>{character.name}</strong> will be gone from here, with every snapshot. Export them first to keep a
          copy.
        </ConfirmDialog>
      )}
    </div>
  );
}

function Names({ character }: { character: Character }) {
  const [name, setName] = useState(character.name);
  const [player, setPlayer] = useState(character.player ?? "");
  const canAssign = usePermissions(character).isGm && character.campaign_id !== null;
  const editing = useChangeCharacter(character, changes.edit);
  const changed = {
    ...(name !== character.name && { name }),
    ...(player !== (character.player ?? "") && { player: player || null }),
  };
  const isSaved = Object.keys(changed).length === 0;

  return (
    <Form asksBeforeLeaving isBusy={editing.isPending || isSaved} onSubmit={() => editing.mutate(changed)}>
      <Field label="Name" required maxLength={100} value={name} onChange={setName} />
      {canAssign && (
        <Field
          label="Player"
          hint="The one user who may play this hero. Left empty, any player may."
          value={player}
          onChange={setPlayer}
        />
      )}
      {editing.error && <ErrorMessage message={editing.error.message} />}
      <Submit label="Save" isBusy={editing.isPending || isSaved}>
        <span role="status" className="good-news">
          {editing.isSuccess && isSaved && "Saved."}
        </span>
      </Submit>
    </Form>
  );
}

function download(name: string, content: unknown): void {
  saveFile(name, new Blob([JSON.stringify(content, null, 2)], { type: "application/json" }));
}
