"""Creatures and the fight, as the DM is told of them."""

from typing import Any

from lanthorn.campaign.state import State
from lanthorn.campaign.world.game_time import describe_duration
from lanthorn.commands.characters.heroes import heroes_of
from lanthorn.commands.combat.fight_loop import npc_to_move
from lanthorn.commands.combat.npc_moves import legal_options
from lanthorn.rules.dnd5e.characters.inventory import format_coins
from lanthorn.rules.dnd5e.core.action_economy import feet_left, has_action
from lanthorn.rules.dnd5e.core.auras import conditions_in
from lanthorn.rules.dnd5e.core.durations import ROUNDS_IN
from lanthorn.rules.dnd5e.sheets.digest import describe_attacks
from lanthorn.rules.dnd5e.state.active_effects import ActiveEffect
from lanthorn.rules.dnd5e.state.builds import CharacterBuild, Gear
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import distance
from lanthorn.rules.dnd5e.state.hidden_creatures import health_of
from lanthorn.rules.srd.prose import kebab


def describe_creature(state: State, table: EngineState, creature: Creature) -> dict[str, Any]:
    """A creature's changing numbers. A player's hero has their gear and attacks here, so the sheet stays cached."""
    sheet, hero = creature.sheet, heroes_of(state).get(creature.id)
    pools = (pool for pool in sheet.pools.values() if not (pool.is_endless or pool.is_missile))
    shown: dict[str, Any] = {
        "id": creature.id,
        "name": creature.name,
        "side": creature.side if table.encounter else None,
        "hp": f"{creature.hp}/{sheet.max_hp}",
        "temp_hp": creature.temp_hp,
        "status": creature.out or (None if creature.status == "up" else creature.status),
        "states": describe_states(table, creature),
        "left": {pool.id: f"{creature.left(pool.id)}/{pool.size}" for pool in pools},
        "at": creature.at,
    }
    if creature.veil != "none":
        shown |= {"hp": None, "left": None, "health": health_of(creature)}
    elif hero and not creature.is_npc:
        gear = ", ".join(_describe_gear(hero.build, line) for line in hero.build.gear)
        shown |= {"purse": format_coins(hero.build.copper), "xp": hero.build.xp, "gear": gear}
        shown |= {"ac": sheet.armor_class, "attacks": describe_attacks(sheet)}
        shown["has_a_level_to_take"] = hero.has_earned_a_level
    elif hero:
        shown["companion"] = sheet.description
    if creature.is_npc and creature.at and creature.status == "up" and creature.veil == "none":
        shown |= {"ac": sheet.armor_class, "attacks": describe_attacks(sheet), "spells": list(sheet.spells)}
        shown["multiattack"] = next(iter(sheet.base.multiattack), None)
        shown["features"] = [key for key, usable in sheet.powers.items() if usable.borne]
    return {key: value for key, value in shown.items() if value}


def describe_states(table: EngineState, creature: Creature) -> list[str]:
    """Its conditions and the spells that are on it, each with how long it has left."""
    shown = [active for active in creature.effects if active.concentration or not active.effect.quiet]
    implied = {condition for active in shown for condition in active.effect.implies}
    exhaustion = [f"exhaustion {creature.exhaustion}"] if creature.exhaustion else []
    others = [it for it in conditions_in(table, creature) if it not in implied and it != "exhaustion"]
    return [*(_describe_effect(table, active) for active in shown), *others, *exhaustion]


def describe_fight(table: EngineState) -> dict[str, Any] | None:
    """The fight that is on, with what whoever is to move can do."""
    if (fight := table.encounter) is None:
        return None
    actor = table.creatures[fight.turn.actor] if fight.turn.actor in fight.order else None
    shown: dict[str, Any] = {
        "round": fight.round,
        "order": fight.order,
        "turn": actor.id if actor else None,
        "grid": fight.battlefield.size,
    }
    if table.waiting and not table.creatures[table.waiting.question.creature].is_hidden:
        shown["question_for_the_player"] = table.waiting.question.text
    if actor and actor.veil != "none":
        return shown
    if npc := npc_to_move(table):
        shown["legal_options"] = legal_options(table, npc.id)
    elif actor and actor.at:
        shown |= {"has_action": has_action(fight.turn), "feet_left": feet_left(table, actor)}
        shown["feet_to"] = {other.id: distance(actor, other) for other in table.fighters() if other.id != actor.id}
    return shown


def _describe_effect(table: EngineState, active: ActiveEffect) -> str:
    name = f"concentrating on {active.name}" if active.concentration else active.name
    notes: list[str] = [condition for condition in active.effect.implies if condition != active.name]
    if active.expires:
        rounds = max(0, active.expires.round - table.clock)
        minutes = rounds // ROUNDS_IN["minute"]
        notes.append(f"{describe_duration(minutes) if minutes else f'{rounds} rounds'} left")
    return f"{name} ({', '.join(notes)})" if notes else name


def _describe_gear(build: CharacterBuild, line: Gear) -> str:
    """Describe a line of gear by its id, adding a story item's name where that says more."""
    own = build.homebrew.items.get(line.item) if build.homebrew else None
    name = f' "{own.name}"' if own and kebab(own.name) != line.item else ""
    return f"{line.item}{name}{f' x{line.quantity}' * (line.quantity > 1)}{' (equipped)' * line.equipped}"
