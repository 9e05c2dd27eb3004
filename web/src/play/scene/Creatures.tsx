import type { Combatant, Fight } from "../../api/types";
import { formatId } from "../../characters/format";
import { Token } from "./Token";
import "./Creatures.css";

const DEATH_SAVES = 3;
const SLOTS = "-level slots";
const ROUNDS_IN_A_MINUTE = 10;
const ROUNDS_IN_AN_HOUR = 600;

/** Heroes or foes with their hit points, conditions and resources, and in a fight their initiative and whose turn it is. */
export function Creatures({ creatures, fight }: { creatures: Combatant[]; fight?: Fight }) {
  return (
    <ol className="creatures">
      {creatures.map((creature) => (
        <li key={creature.id} aria-label={creature.name} aria-current={creature.id === fight?.turn}>
          <Token creature={creature} />
          <div className="vitals">
            <Vitals creature={creature} initiative={fight?.initiative[creature.id]} />
            {creature.status !== "dead" && <ActiveEffects creature={creature} others={creatures} />}
          </div>
        </li>
      ))}
    </ol>
  );
}

function Vitals({ creature, initiative }: { creature: Combatant; initiative: number | undefined }) {
  const { name, description, hp, max_hp, temp_hp, status, out, exhaustion } = creature;
  const conditions = creature.conditions.map((each) => (each === "exhaustion" ? `exhaustion ${exhaustion}` : each));
  const tags = status === "dead" ? [status] : [status !== "up" && status, out, ...conditions].filter(Boolean);
  const facts = [
    !name.startsWith(description) && description,
    `AC\u00a0${creature.armor_class}`,
    initiative !== undefined && `initiative\u00a0${initiative}`,
    creature.is_npc && creature.side === "party" && (creature.is_character ? "played by the tactics" : "ally"),
  ];
  return (
    <>
      <p>
        <strong>{name}</strong>
        <span>{`${hp}/${max_hp}${temp_hp > 0 ? ` +${temp_hp}` : ""} hp`}</span>
      </p>
      <progress aria-hidden value={hp} max={max_hp} data-bloodied={hp * 2 <= max_hp} />
      <small>
        {facts.filter(Boolean).join(", ")}{" "}
        {tags.map((tag, index) => (
          <span key={index} className="tag strong">
            {tag}
          </span>
        ))}
      </small>
      {status === "dying" && (
        <small>
          Death saves: <Pips count={creature.death_successes} what="made" />,{" "}
          <Pips count={creature.death_failures} what="failed" />
        </small>
      )}
    </>
  );
}

function ActiveEffects({ creature, others }: { creature: Combatant; others: Combatant[] }) {
  const { concentration, effects, pools } = creature;
  const slots = pools.filter(({ name }) => name.endsWith(SLOTS));
  const uses = pools.filter((pool) => !slots.includes(pool));
  return (
    <>
      {(concentration ?? effects[0]) && (
        <ul aria-label="Effects">
          {concentration && <li>Concentrating on {concentration}</li>}
          {effects.map(({ name, source, rounds_left }, index) => {
            const from = others.find(({ id }) => id === source && id !== creature.id);
            const facts = [from && `from ${from.name}`, rounds_left !== null && timeLeft(rounds_left)];
            return (
              <li key={index}>
                {formatId(name)} <span className="soft">{facts.filter(Boolean).join(", ")}</span>
              </li>
            );
          })}
        </ul>
      )}
      {slots.length > 0 && <small>Slots: {counts(slots).replaceAll(SLOTS, "")}</small>}
      {uses.length > 0 && <small>{counts(uses)}</small>}
    </>
  );
}

function counts(pools: Combatant["pools"]): string {
  return pools.map(({ name, left, size }) => `${name}\u00a0${left}/${size}`).join(", ");
}

function timeLeft(rounds: number): string {
  if (rounds === 0) return "ends this round";
  if (rounds > 2 * ROUNDS_IN_AN_HOUR) return `${Math.round(rounds / ROUNDS_IN_AN_HOUR)} hours left`;
  if (rounds > 2 * ROUNDS_IN_A_MINUTE) return `${Math.round(rounds / ROUNDS_IN_A_MINUTE)} minutes left`;
  return `${rounds} ${rounds === 1 ? "round" : "rounds"} left`;
}

function Pips({ count, what }: { count: number; what: string }) {
  return (
    <>
      <span role="img" aria-label={`${count} of ${DEATH_SAVES}`}>
        {"●".repeat(count).padEnd(DEATH_SAVES, "○")}
      </span>{" "}
      {what}
    </>
  );
}
