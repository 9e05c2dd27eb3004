import { useQuery } from "@tanstack/react-query";
import { Link, useLocation } from "wouter";
import { routes } from "../app/routes";
import { QueryResult } from "../ui/Loaded";
import { StaleWarning } from "../ui/StaleWarning";
import { Gear } from "./gear/Gear";
import { VersionHistory } from "./level_up/VersionHistory";
import { LevelUp } from "./level_up/LevelUp";
import { LevelPlan } from "./level_up/LevelPlan";
import { ManageCharacter } from "./ManageCharacter";
import { characterQuery, rosterQuery } from "./queries";
import { usePermissions } from "./usePermissions";
import { InteractiveSheet } from "./sheet/InteractiveSheet";
import type { Character, CharacterRef } from "./types";

const TABS = [
  { path: "", label: "Sheet", View: InteractiveSheet, isForAll: true },
  { path: "gear", label: "Gear", View: Gear },
  { path: "level", label: "Level up", View: LevelUp },
  { path: "plan", label: "Plan", View: LevelPlan },
  { path: "history", label: "History", View: VersionHistory, isForAll: true },
  { path: "manage", label: "Manage", View: ManageCharacter, isForAll: true },
];

/** The page of one character, open at the tab that the URL names. */
export function CharacterPage({ whose, part = "" }: { whose: CharacterRef; part: string | undefined }) {
  const read = useQuery(characterQuery(whose));
  return (
    <main className="page wide character">
      <div className="stack">
        <StaleWarning query={read} />
        <QueryResult query={read} waiting="Finding the sheet" otherwise={<CharacterSwitcher whose={whose} />}>
          {(character) => <CharacterTabs character={character} part={part} />}
        </QueryResult>
      </div>
    </main>
  );
}

function CharacterTabs({ character, part }: { character: Character; part: string }) {
  const { canChange } = usePermissions(character);
  const parts = TABS.filter(({ isForAll }) => isForAll ?? canChange);
  const View = parts.find(({ path }) => path === part)?.View ?? InteractiveSheet;
  const { name, sheet, player } = character;
  const xp = `${sheet.xp.toLocaleString()}${sheet.next_level_xp && sheet.next_level_xp > sheet.xp ? ` of ${sheet.next_level_xp.toLocaleString()}` : ""} XP`;
  const about = [sheet.description, sheet.subclass, sheet.background, xp, player && `played by ${player}`];

  return (
    <>
      <title>{`${name} · Lanthorn`}</title>
      <header className="row">
        <div className="grow">
          <h1>{name}</h1>
          <p className="soft">{about.filter(Boolean).join(" · ")}</p>
        </div>
        <CharacterSwitcher whose={character} />
      </header>
      <nav className="tabs" aria-label="Parts of the character">
        {parts.map(({ path, label, View: Each }) => (
          <Link
            key={path}
            href={routes.character(character) + (path && `/${path}`)}
            aria-current={Each === View ? "page" : undefined}
          >
            {label}
            {Each === LevelUp && character.has_earned_a_level && (
              <span className="dot" role="img" aria-label="earned" />
            )}
          </Link>
        ))}
      </nav>
      <View character={character} />
    </>
  );
}

/** Switches to another hero of the party, or to another of the user's characters. */
function CharacterSwitcher({ whose: { id, campaign_id } }: { whose: CharacterRef }) {
  const [, navigate] = useLocation();
  const others = useQuery(rosterQuery(campaign_id)).data?.items.filter((each) => each.id !== id) ?? [];
  return (
    <div className="row others">
      {others.length > 0 && (
        <select
          aria-label="Switch character"
          value=""
          onChange={({ target }) => navigate(routes.character({ id: target.value, campaign_id }))}
        >
          <option value="">Switch to…</option>
          {others.map((each) => (
            <option key={each.id} value={each.id}>
              {each.name}, level {each.level}
            </option>
          ))}
        </select>
      )}
      <Link href={campaign_id ? routes.heroes(campaign_id) : routes.characters}>
        {campaign_id ? "All heroes" : "All characters"}
      </Link>
    </div>
  );
}
