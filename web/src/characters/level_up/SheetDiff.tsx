import { formatModifier } from "../../ui/format";
import type { Sheet } from "../types";
import { formatId } from "../format";

export type Facts = Record<string, string | number | undefined>;

interface Props {
  before: Sheet;
  after: Sheet;
  /** Other things to compare, as they are before and after. */
  more?: [Facts, Facts];
}

/** The numbers that differ between two sheets, and what the second has that is new. */
export function SheetDiff({ before, after, more }: Props) {
  const was = { ...more?.[0], ...numbersOf(before) };
  const now = { ...more?.[1], ...numbersOf(after) };
  const changed = Object.keys({ ...now, ...was }).filter((name) => was[name] !== now[name]);
  if (more && changed.length === 0) return <p className="soft">Nothing on the sheet would change.</p>;
  const spells = after.spells.filter(({ id }) => before.spells.every((spell) => spell.id !== id));
  return (
    <section className="card changed-numbers" aria-label="Before and after" tabIndex={0}>
      <table className="before-and-after">
        <thead>
          <tr>
            <td />
            <th>Before</th>
            <th>After</th>
          </tr>
        </thead>
        <tbody>
          {changed.map((name) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{was[name] ?? "–"}</td>
              <td>{now[name] ?? "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!more && spells.length > 0 && <small>New spells: {spells.map(({ name }) => name).join(", ")}.</small>}
    </section>
  );
}

function numbersOf(sheet: Sheet): Facts {
  const { casting } = sheet;
  const each = <T,>(lines: T[], entry: (line: T) => [string, string | number]) => Object.fromEntries(lines.map(entry));
  return {
    Level: sheet.level,
    "Hit points": sheet.max_hp.value,
    "Armour class": sheet.armor_class.value,
    Proficiency: formatModifier(sheet.proficiency.value),
    Initiative: formatModifier(sheet.initiative.value),
    "Attacks to an action": sheet.attacks_per_action,
    ...each(Object.entries(sheet.speeds), ([gait, { value }]) => [`${formatId(gait)} speed`, value]),
    ...each(sheet.abilities, ({ name, score }) => [name, score.value]),
    "Spell save DC": casting?.dc.value,
    "Spell attack": casting ? formatModifier(casting.attack.value) : undefined,
    "Prepared spells": casting?.prepared_limit ?? undefined,
    ...each([...(casting?.slots ?? []), ...sheet.pools], ({ name, size }) => [name, size]),
    ...each(sheet.attacks, ({ name, to_hit, damage }) => [
      name,
      `${formatModifier(to_hit.value)}, ${damage[0]?.dice ?? 0}`,
    ]),
    ...each(sheet.abilities, ({ name, save }) => [`${name} save`, formatModifier(save.value)]),
    ...each(sheet.skills, ({ name, check }) => [name, formatModifier(check.value)]),
  };
}
