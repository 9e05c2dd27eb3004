import { useQuery } from "@tanstack/react-query";
import { Link, useLocation } from "wouter";
import { routes } from "../app/routes";
import { useScope } from "../api/useScope";
import { FileButton } from "../ui/forms/FileButton";
import { QueryResult } from "../ui/Loaded";
import { ErrorMessage } from "../ui/messages";
import { Page } from "../ui/Page";
import { systemsQuery } from "./queries";
import { SUCCESS_TYPES } from "./terms";
import type { GameSystem } from "./types";
import { systemWrites, useSaveSystem } from "./mutations";
import "../campaigns/CampaignList.css";

/** The page that lists the user's own game systems and the built-in ones. */
export function SystemsPage() {
  const [, navigate] = useLocation();
  const read = useQuery(systemsQuery);
  const importing = useSaveSystem(systemWrites.import);
  const canWrite = useScope("rpg.systems.manage");
  return (
    <Page title="Game systems">
      <p className="soft">A system says how a check is rolled and what a sheet holds. Each campaign plays one.</p>
      {canWrite && (
        <div className="row">
          <button className="primary" onClick={() => navigate(routes.system("new"))}>
            New system
          </button>
          <FileButton accept=".yaml,.yml,.json" onChoose={importing.mutate} />
        </div>
      )}
      {importing.error && <ErrorMessage message={`That file was not imported. ${importing.error.message}`} />}
      <QueryResult query={read} waiting="Fetching the systems">
        {({ items }) => (
          <>
            <SystemList title="Your own" systems={items.filter((system) => !system.is_builtin)} />
            <SystemList title="Built in" systems={items.filter((system) => system.is_builtin)} />
          </>
        )}
      </QueryResult>
    </Page>
  );
}

function SystemList({ title, systems }: { title: string; systems: GameSystem[] }) {
  if (systems.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul className="shelf" aria-label={title}>
        {systems.map(({ id, name, description, core_mechanic }) => (
          <li key={id}>
            <Link href={routes.system(id)}>
              <strong>{name}</strong>
              <span>{description}</span>
              <small>{`${core_mechanic.formula} · ${SUCCESS_TYPES[core_mechanic.success_type]}`}</small>
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}
