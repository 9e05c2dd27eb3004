import { lazy, Suspense, useState } from "react";
import { useQuery } from "@tanstack/react-query";
import { identityQuery } from "../api/queries";
import { useScope } from "../api/useScope";
import type { MoveProps } from "./types";
import "./CombatToolbar.css";

const MovePanel = lazy(() => import("./moves/MovePanel"));
const PreferencesPanel = lazy(() => import("./PreferencesPanel"));
const GmPanel = lazy(() => import("./gm_panel/GmPanel"));

interface Props extends MoveProps {
  /** The hero whom the panels open on. */
  heroId: string | undefined;
  isAtTheTable?: boolean;
}

/** Buttons that open the preferences, the GM's panel, and the list of moves when there is no action bar. */
export function CombatToolbar({ heroId, isAtTheTable, ...table }: Props) {
  const [open, setOpen] = useState<"moves" | "preferences" | "master">();
  const isGm = useScope("rpg.sessions.manage");
  const { fight, creatures, question } = table.scene;
  const acting = creatures.find(({ id }) => id === fight?.turn);
  const ownId = useQuery({ ...identityQuery, enabled: false }).data?.hero_id;
  const playable = creatures.filter(
    ({ id, side, status }) => status !== "dead" && (isGm || (ownId ? id === ownId : side === "party")),
  );
  const hasItsOwnBar =
    acting !== undefined && !isAtTheTable && playable.every((each) => each === acting || each.is_npc);
  const first =
    playable.find(({ id }) => id === heroId) ?? playable.find((each) => each === acting && !each.is_npc) ?? playable[0];
  const panel = { ...table, playable, onClose: () => setOpen(undefined) };
  const opener = (name: typeof open, label: string) => (
    <button className="chip" aria-haspopup="dialog" onClick={() => setOpen(name)}>
      {label}
    </button>
  );

  if (creatures.length === 0) return null;
  return (
    <div className="play-bar row">
      <div className="row">
        {first && !question && !hasItsOwnBar && opener("moves", fight ? "Out of turn" : "All moves")}
        {first && opener("preferences", "Preferences")}
        {isGm && opener("master", isAtTheTable ? "Overrule" : "Game master")}
      </div>
      <Suspense>
        {open === "moves" && first && <MovePanel {...panel} firstId={first.id} />}
        {open === "preferences" && first && <PreferencesPanel {...panel} firstId={first.id} />}
        {open === "master" && <GmPanel {...panel} isAtTheTable={isAtTheTable} firstId={heroId} />}
      </Suspense>
    </div>
  );
}
