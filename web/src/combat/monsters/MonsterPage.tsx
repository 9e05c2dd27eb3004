import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { routes } from "../../app/routes";
import { useScope } from "../../api/useScope";
import { ConfirmDialog } from "../../ui/ConfirmDialog";
import { QueryResult } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { MonsterEditor } from "./MonsterEditor";
import { monsterQuery, useDeleteMonster, type Monster } from "./requests";
import { StatBlockView } from "./StatBlockView";

/** The page of one monster. `task` is `edit`, `copy`, or undefined to read it. */
export function MonsterPage({ monsterId, task }: { monsterId: string; task: string | undefined }) {
  const read = useQuery(monsterQuery(monsterId));
  return (
    <QueryResult
      query={read}
      waiting="Finding the monster"
      otherwise={<Link href={routes.bestiary}>All monsters</Link>}
    >
      {(monster) => {
        const { block, is_own } = monster;
        if (task === "edit" && is_own)
          return <MonsterEditor key={task} title={`Edit ${block.name}`} initial={block} own={monster} />;
        return task ? (
          <MonsterEditor key={task} title={`A copy of ${block.name}`} initial={block} />
        ) : (
          <MonsterDetails monster={monster} />
        );
      }}
    </QueryResult>
  );
}

function MonsterDetails({ monster: { id, block, is_own } }: { monster: Monster }) {
  const [, navigate] = useLocation();
  const [isDeleting, setDeleting] = useState(false);
  const deleting = useDeleteMonster(id);
  const canWrite = useScope("rpg.workbench");
  return (
    <Page title={block.name}>
      <div className="row monster-links">
        <Link href={routes.bestiary}>All monsters</Link>
        {is_own && <Link href={`${routes.monster(id)}/edit`}>Edit</Link>}
        {canWrite && <Link href={`${routes.monster(id)}/copy`}>Copy and edit</Link>}
        {is_own && (
          <button className="plain" onClick={() => setDeleting(true)}>
            Delete
          </button>
        )}
      </div>
      <StatBlockView block={block} />
      {isDeleting && (
        <ConfirmDialog
          title={`Delete ${block.name}?`}
          verb="Delete it"
          progress={deleting}
          onClose={() => setDeleting(false)}
          onConfirm={() => deleting.mutate(undefined, { onSuccess: () => navigate(routes.bestiary) })}
        >
          Its stat block is lost. Fights that it is in keep their copies.
        </ConfirmDialog>
      )}
    </Page>
  );
}
