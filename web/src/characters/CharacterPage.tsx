import { useQuery } from "@tanstack/react-query";
import { Link, useLocation } from "wouter";
import { addresses } from "../app/routes";
import { Loaded } from "../ui/Loaded";
import { Outdated } from "../ui/StaleWarning";
import { Gear } from "./gear/Gear";
import { History } from "./level_up/VersionHistory";
import { LevelUp } from "./level_up/LevelUp";
import { Plan } from "./level_up/LevelPlan";
import { Manage } from "./ManageCharacter";
import { characterQuery, rosterQuery } from "./queries";
import { useRights } from "./usePermissions";
import { LiveSheet } from "./sheet/InteractiveSheet";
import type { Character, Whose } from "./types";

const PARTS = [
  { path: "", label: "Sheet", View: LiveSheet, isForAll: true },
  { path: "gear", label: "Gear", View: Gear },
  { path: "level", label: "Level up", View: LevelUp },
  { path: "plan", label: "Plan", View: Plan },
  { path: "history", label: "History", View: History, isForAll: true },
  { path: "manage", label: "Manage", View: Manage, isForAll: true },
];

/** One character, open at the part that the address names. */
export function CharacterPage({ whose, part = "" }: { whose: Whose; part: string | undefined }) {
  const read = useQuery(characterQuery(whose));
  return (
    <main className="page wide character">
      <div className="stack">
        <Outdated query={read} />
        <Loaded query={read} waiting="Finding the sheet" otherwise={<Others whose={whose} />}>
          {(character) => <Parts character={character} part={part} />}
        </Loaded>
      </div>
    </main>
  );
}

function Parts({ character, part }: { character: Character; part: string }) {
  const { canChange } = useRights(character);
  const parts = PARTS.filter(({ isForAll }) => isForAll ?? canChange);
  const View = parts.find(({ path }) => path === part)?.View ?? LiveSheet;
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
        <Others whose={character} />
      </header>
      <nav className="tabs" aria-label="Parts of the character">
        {parts.map(({ path, label, View: Each }) => (
          <Link
            key={path}
            href={addresses.character(character) + (path && `/${path}`)}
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

/** The way to the rest of the party, or to the user's other characters. */
function Others({ whose: { id, campaign_id } }: { whose: Whose }) {
  const [, navigate] = useLocation();
  const others = useQuery(rosterQuery(campaign_id)).data?.items.filter((each) => each.id !== id) ?? [];
  return (
    <div className="row others">
      {others.length > 0 && (
        <select
          aria-label="Switch character"
          value=""
          onChange={({ target }) => navigate(addresses.character({ id: target.value, campaign_id }))}
        >
          <option value="">Switch to…</option>
          {others.map((each) => (
            <option key={each.id} value={each.id}>
              {each.name}, level {each.level}
            </option>
          ))}
        </select>
      )}
      <Link href={campaign_id ? addresses.heroes(campaign_id) : addresses.characters}>
        {campaign_id ? "All heroes" : "All characters"}
      </Link>
    </div>
  );
}
