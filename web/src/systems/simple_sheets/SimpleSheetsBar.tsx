import { useState } from "react";
import { useScope } from "../../api/useScope";
import { CheckDialog, OracleDialog, SceneDialog } from "./dialogs";
import type { SheetsProps } from "./useSimpleSheets";
import "../../combat/CombatToolbar.css";
import "./simpleSheets.css";

/** The bar above the composer that chooses who acts, and opens the dialogs for a check, the oracle and a new scene. */
export default function SimpleSheetsBar({
  simpleSheets: { systemRead, playable, acting, choose },
  ...table
}: SheetsProps) {
  const [open, setOpen] = useState<string>();
  const isGm = useScope("rpg.sessions.manage");
  const system = systemRead.data?.system;
  const saying = { ...table, onClose: () => setOpen(undefined) };
  if (!system) return null;

  return (
    <div className="play-bar freeplay-bar row">
      <div className="row">
        {["Check", "Oracle", ...(isGm ? ["New scene"] : [])].map((label) => (
          <button key={label} className="chip" aria-haspopup="dialog" onClick={() => setOpen(label)}>
            {label}
          </button>
        ))}
      </div>
      {playable.length > 1 && (
        <label>
          Acting{" "}
          <select value={acting?.actor_id} onChange={(event) => choose(event.target.value)}>
            {playable.map(({ actor_id, name }) => (
              <option key={actor_id} value={actor_id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {open === "Check" && <CheckDialog mechanic={system.core_mechanic} {...saying} />}
      {open === "Oracle" && <OracleDialog {...saying} />}
      {open === "New scene" && <SceneDialog hasAspects={Boolean(system.invoking)} {...saying} />}
    </div>
  );
}
