import type { Fight } from "../../api/types";
import { formatSpellLevel } from "../../characters/format";
import { formatModifier } from "../../ui/format";
import { COSTS } from "../terms";
import type { AttackChoice, Choices, PowerChoice } from "../types";

/** A line of the move panel. */
export interface MenuEntry {
  key: string;
  group: string;
  name: string;
  facts: string;
  refusal: string | null;
  attack?: AttackChoice;
  power?: PowerChoice;
}

const UNARMED = "unarmed-strike";
const USUAL_ACTIONS = ["dash", "disengage", "dodge"];
const MULTIATTACK = { key: "multiattack", group: "Attacks", name: "Multiattack", facts: "Action", refusal: null };
const IMPROVISE = {
  key: "check",
  group: "Standard actions",
  name: "Improvise",
  facts: "Anything else, as a check",
  refusal: null,
};

/** Lists a creature's moves in the order that a player looks for them. */
export function buildMoveMenu({ attacks, multiattack_targets, powers }: Choices): MenuEntry[] {
  const ofKind = (wanted: PowerChoice["kind"]) =>
    powers
      .filter(({ kind }) => kind === wanted)
      .sort((a, b) => (a.level ?? 0) - (b.level ?? 0) || a.name.localeCompare(b.name));
  return [
    ...(multiattack_targets.length > 0 ? [MULTIATTACK] : []),
    ...attacks.map(attackEntry),
    ...(["feature", "spell", "item", "action"] as const).flatMap(ofKind).map(powerEntry),
    IMPROVISE,
  ];
}

/** Lists the moves that a turn is likely to need, in an order that does not change as the turn is spent. */
export function buildActionBar(choices: Choices, fight: Fight): MenuEntry[] {
  const isSpent = !fight.has_action && !fight.has_attack;
  const hasAWeapon = choices.attacks.some(({ id }) => id !== UNARMED);
  return buildMoveMenu(choices).flatMap((entry) => {
    const { attack, power } = entry;
    if (power?.kind === "action") return USUAL_ACTIONS.includes(power.id) ? [entry] : [];
    if (power) return power.is_automated && power.cost !== "time" && power.cost !== "reaction" ? [entry] : [];
    if (entry === IMPROVISE || (attack?.id === UNARMED && hasAWeapon)) return [];
    // An attack stays available when every foe is out of reach, since the creature can move closer first.
    return [isSpent ? entry : { ...entry, refusal: null }];
  });
}

/** Whether a move has options that targeting alone cannot set. */
export function needsAForm({ power }: MenuEntry, { battlefield }: Fight): boolean {
  if (!power) return false;
  const needsNames = !battlefield.has_grid && (power.area !== null || power.aim === "square");
  return (
    needsNames ||
    power.forms.length > 0 ||
    power.takes_amount ||
    (power.aim === "creatures" && power.takes_square && power.targets.length === 0)
  );
}

function attackEntry(attack: AttackChoice): MenuEntry {
  const { id, name, to_hit, damage, reach, range, refusal } = attack;
  const facts = [
    `${formatModifier(to_hit)} to hit`,
    damage,
    reach && `reach ${reach} feet`,
    range && `range ${range.join("/")} feet`,
  ];
  return { key: `attack:${id}`, group: "Attacks", name, facts: facts.filter(Boolean).join(" · "), refusal, attack };
}

function powerEntry(power: PowerChoice): MenuEntry {
  const { id, name, kind, level, range, left, refusal } = power;
  const spells = level ? `Spells, ${formatSpellLevel(level)}` : "Cantrips";
  const group = { feature: "Features", item: "Items", action: "Standard actions", spell: spells }[kind];
  const facts = [
    COSTS[power.cost],
    range && `${range} feet`,
    power.area?.replace("around", "radius"),
    power.concentration && "concentration",
    power.ritual && "ritual",
    left !== null && `${left} left`,
    power.aim === "creatures" && power.targets.length === 0 && !power.takes_square && "no target now",
    !power.is_automated && "needs a ruling",
  ];
  return { key: `${power.do}:${id}`, group, name, facts: facts.filter(Boolean).join(" · "), refusal, power };
}
