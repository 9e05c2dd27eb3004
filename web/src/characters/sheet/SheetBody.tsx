import type { ReactNode } from "react";
import { formatModifier } from "../../ui/format";
import { ExpandableText } from "../ExpandableText";
import type { AttackLine, PoolLine, Sheet, Stat } from "../types";
import { formatId, formatIds, formatSpellLevel } from "../format";
import { StatButton } from "./StatButton";
import { overrideLabel } from "./OverrideDialog";
import "./Sheet.css";

const MOST_PIPS = 9;
const PASSIVES = ["perception", "insight", "investigation"];
const TRAINING = { none: "○", proficient: "●", expertise: "◆" };

/** A whole sheet, for the screen and for paper. */
export function SheetBody({ sheet }: { sheet: Sheet }) {
  return (
    <div className="character-sheet">
      <Vitals sheet={sheet} />
      <Abilities sheet={sheet} />
      <div className="boxes">
        <div>
          <Skills sheet={sheet} />
          <Proficiencies sheet={sheet} />
        </div>
        <div>
          <OverrideList sheet={sheet} />
          <Attacks sheet={sheet} />
          <Box title="Uses">
            <Pools pools={sheet.pools} />
          </Box>
          <Spells sheet={sheet} />
          <Features sheet={sheet} />
          <Inventory sheet={sheet} />
        </div>
      </div>
    </div>
  );
}

function Box({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="box" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Vital({ label, stat }: { label: string; stat: Stat }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <StatButton label={label} stat={stat} />
      </dd>
    </div>
  );
}

function Vitals({ sheet }: { sheet: Sheet }) {
  const { hp, temp_hp, status, exhaustion, conditions, proficiency } = sheet;
  const states = [
    status !== "up" && status,
    status === "dying" && `death saves: ${sheet.death_successes} made, ${sheet.death_failures} failed`,
    exhaustion > 0 && `exhaustion ${exhaustion}`,
    ...conditions.filter((condition) => condition !== "exhaustion"),
  ].filter((state) => state !== false);
  return (
    <>
      <dl className="vital-numbers">
        <div>
          <dt>Hit points{temp_hp > 0 && ` (+${temp_hp})`}</dt>
          <dd>
            {hp} /<StatButton label="Hit point maximum" stat={sheet.max_hp} />
          </dd>
        </div>
        <Vital label="Armour class" stat={sheet.armor_class} />
        <Vital label="Initiative" stat={sheet.initiative} />
        {Object.entries(sheet.speeds).map(([gait, stat]) => (
          <Vital key={gait} label={gait === "walk" ? "Speed" : `${formatId(gait)} speed`} stat={stat} />
        ))}
        <div>
          <dt>Proficiency</dt>
          <dd>
            <StatButton label="Proficiency bonus" stat={proficiency} shown={formatModifier(proficiency.value)} />
          </dd>
        </div>
      </dl>
      {states.length > 0 && (
        <p>
          {states.map((state) => (
            <span key={state} className="tag strong">
              {state}
            </span>
          ))}
        </p>
      )}
    </>
  );
}

function Abilities({ sheet }: { sheet: Sheet }) {
  return (
    <ul className="abilities" aria-label="Abilities">
      {sheet.abilities.map(({ id, name, score, check, save, proficient_save }) => (
        <li key={id}>
          <h2>{name}</h2>
          <b>
            <StatButton label={`${name} check`} stat={check} />
          </b>
          <span>
            <small>Score</small> <StatButton label={`${name} score`} stat={score} />
          </span>
          <span>
            <small>
              Save <ProficiencyMark training={proficient_save ? "proficient" : "none"} />
            </small>
            <StatButton label={`${name} save`} stat={save} />
          </span>
        </li>
      ))}
    </ul>
  );
}

function ProficiencyMark({ training }: { training: keyof typeof TRAINING }) {
  const words = training === "none" ? "untrained" : training;
  return (
    <span className="trained" role="img" aria-label={words} title={words} data-training={training}>
      {TRAINING[training]}
    </span>
  );
}

function Skills({ sheet: { skills } }: { sheet: Sheet }) {
  return (
    <Box title="Skills">
      <ul className="figures">
        {skills.map(({ id, name, ability, training, check }) => (
          <li key={id}>
            <span>
              <ProficiencyMark training={training} /> {name} <small>{ability}</small>
            </span>
            <StatButton label={name} stat={check} />
          </li>
        ))}
      </ul>
      <ul className="figures">
        {skills
          .filter(({ id, passive }) => PASSIVES.includes(id) || passive.overridden)
          .map(({ id, name, passive }) => (
            <li key={id}>
              Passive {name} <StatButton label={`Passive ${name}`} stat={passive} />
            </li>
          ))}
      </ul>
    </Box>
  );
}

function Proficiencies({ sheet: { training, defenses, senses, picks, size } }: { sheet: Sheet }) {
  const lines = Object.entries({
    size: [size],
    senses: Object.entries(senses).map(([sense, feet]) => `${sense} ${feet} ft`),
    ...defenses,
    ...training,
    "favoured enemies": picks.enemy ?? [],
    "favoured terrain": picks.terrain ?? [],
  }).filter(([, ids]) => ids.length > 0);
  return (
    <Box title="Senses and training">
      <dl className="facts">
        {lines.map(([what, ids]) => (
          <div key={what}>
            <dt>{what === "armor" ? "Armour" : formatId(what)}</dt>
            <dd>{formatIds(ids)}</dd>
          </div>
        ))}
      </dl>
    </Box>
  );
}

function OverrideList({ sheet: { overrides } }: { sheet: Sheet }) {
  const { numbers, ...defences } = overrides;
  const lines = [
    ...Object.entries(numbers).map(([key, number]) => `${overrideLabel(key)} ${number}`),
    ...Object.entries(defences).flatMap(([kind, types]) =>
      types.length > 0 ? `${formatId(kind)}: ${types.join(", ")}` : [],
    ),
  ];
  return lines.length > 0 && <Box title="Overruled by the game master">{lines.join(" · ")}</Box>;
}

function Attacks({ sheet: { attacks, attacks_per_action } }: { sheet: Sheet }) {
  return (
    <Box title={attacks_per_action > 1 ? `Attacks, ${attacks_per_action} to an action` : "Attacks"}>
      <table className="attacks">
        <thead>
          <tr>
            <th>Weapon</th>
            <th>To hit</th>
            <th>Damage</th>
          </tr>
        </thead>
        <tbody>
          {attacks.map((attack) => (
            <Attack key={attack.id} attack={attack} />
          ))}
        </tbody>
      </table>
    </Box>
  );
}

function Attack({
  attack: { name, reach, range, to_hit, damage, two_handed_damage, damage_bonus },
}: {
  attack: AttackLine;
}) {
  const distances = [reach !== null && `reach ${reach} ft`, range && `range ${range.normal}/${range.long} ft`];
  const grips = [
    { grip: "", parts: damage },
    { grip: " in two hands", parts: two_handed_damage },
  ].filter(({ parts }) => parts.length > 0);
  return (
    <tr>
      <th scope="row">
        {name} <small>{distances.filter(Boolean).join(", ")}</small>
      </th>
      <td>
        <StatButton label={`${name} attack`} stat={to_hit} />
      </td>
      <td>
        {grips.map(({ grip, parts }) => {
          const dice = parts.map((part) => part.dice).join("+");
          const stat = { ...damage_bonus, roll: dice.includes("d") ? dice : null };
          return (
            <div key={grip}>
              <StatButton label={`${name} damage${grip}`} stat={stat} shown={dice} />{" "}
              <small>{grip || parts.map(({ type }) => type).join(" and ")}</small>
            </div>
          );
        })}
      </td>
    </tr>
  );
}

function Pools({ pools }: { pools: PoolLine[] }) {
  const recharges: Record<string, string> = { short: "short rest", long: "long rest", never: "" };
  return (
    <ul className="figures">
      {pools.map(({ id, name, size, left, recharge }) => (
        <li key={id}>
          <span>
            {name} <small>{recharges[recharge] ?? recharge}</small>
          </span>
          <span className="pips" role="img" aria-label={`${left} of ${size} left`}>
            {size > MOST_PIPS ? `${left}/${size}` : "●".repeat(left).padEnd(size, "○")}
          </span>
        </li>
      ))}
    </ul>
  );
}

function Spells({ sheet: { casting, spells } }: { sheet: Sheet }) {
  if (!casting && spells.length === 0) return null;
  return (
    <Box title="Spells">
      {casting && (
        <>
          <p className="row">
            <span className="grow">{formatId(casting.ability)}</span>
            <span>
              Save DC <StatButton label="Spell save DC" stat={casting.dc} />
            </span>
            <span>
              Attack <StatButton label="Spell attack" stat={casting.attack} />
            </span>
          </p>
          <Pools pools={casting.slots} />
        </>
      )}
      {[...new Set(spells.map(({ level }) => level))].map((level) => (
        <div key={level}>
          <h3>{level === 0 ? "Cantrips" : formatSpellLevel(level)}</h3>
          <ul className="names">
            {spells
              .filter((spell) => spell.level === level)
              .map(({ id, name, text, ready, always_prepared, ritual, concentration, source }) => {
                const notes = [
                  !ready && "not prepared",
                  always_prepared && "always",
                  ritual && "ritual",
                  concentration && "concentration",
                  source,
                ];
                return (
                  <li key={id} className={ready ? undefined : "soft"}>
                    <ExpandableText text={text}>
                      {name} <small>{notes.filter(Boolean).join(", ")}</small>
                    </ExpandableText>
                  </li>
                );
              })}
          </ul>
        </div>
      ))}
    </Box>
  );
}

function Features({ sheet: { features } }: { sheet: Sheet }) {
  return (
    <Box title="Features">
      <ul className="names">
        {features.map(({ id, name, text, level, partial }) => (
          <li key={id}>
            <ExpandableText text={text} note={partial && `Left to the game master: ${partial}`}>
              {name} {level && <small>level&nbsp;{level}</small>}
            </ExpandableText>
          </li>
        ))}
      </ul>
    </Box>
  );
}

function Inventory({ sheet: { gear, purse, carried_weight, carrying_capacity } }: { sheet: Sheet }) {
  const names = gear.map(({ name, quantity, equipped, attuned }) =>
    [name, quantity > 1 && `×\u00a0${quantity}`, equipped && "(equipped)", attuned && "(attuned)"]
      .filter(Boolean)
      .join(" "),
  );
  return (
    <Box title="Carried">
      <p>{names.join(" · ") || "Nothing."}</p>
      <p className="row">
        <strong className="grow">{purse}</strong>
        <span>
          {carried_weight} of <StatButton label="Carrying capacity" stat={carrying_capacity} /> lb
        </span>
      </p>
    </Box>
  );
}
