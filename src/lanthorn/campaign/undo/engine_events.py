"""Rebases the engine's events onto the state that an undo leaves.

An event records an outcome, such as a creature's square, so it can be kept only if the undo left alone everything that
it changes. Hit points, experience and gear are the exceptions: they are changed by the same amount as before.
"""

from collections.abc import Sequence
from dataclasses import fields, replace

from lanthorn.campaign.events.base import Event
from lanthorn.campaign.state import State
from lanthorn.campaign.undo.health import dependency_error, rebase_health
from lanthorn.campaign.undo.heroes import rebase_build
from lanthorn.campaign.undo.merge import CannotStayError
from lanthorn.rules.dnd5e import events
from lanthorn.rules.dnd5e.events import EngineEvent
from lanthorn.rules.dnd5e.state.builds import CharacterBuild, Gear
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import has_room

_IN_ANOTHER_FIGHT = "It was done at a moment of the fight that is being taken back."


def rebase_engine_event(event: EngineEvent, change: Sequence[Event], was: State, now: State) -> EngineEvent | None:
    """Give an event of that change as it should be logged now, or None if there is nothing left for it to do."""
    before, table = was.game.table, now.game.table
    for field in ("actor", "target", "creature"):
        if isinstance(name := getattr(event, field, None), str) and name in before.creatures.keys() - table.creatures:
            if isinstance(event, events.CreatureLeft):
                return None
            raise CannotStayError(f"{before.creatures[name].name} would not be in play.")
    after = event.apply(before)
    if table.waiting != before.waiting and table.waiting and after != before:
        raise CannotStayError("A move would be waiting for its answer again.")
    match event:
        case events.DamageTaken() | events.Healed() | events.PoolChanged() | events.Rested():
            return rebase_health(event, change, before, table)
        case events.BuildChanged() | events.GearChanged() | events.ExperienceGained():
            return _rebase_sheet_change(event, was, now)
        case events.HitPointsSet() if any(isinstance(it, events.BuildChanged) for it in change):
            return _follow_the_maximum(event, before, table)
        case events.EffectEnded() if all(it.key != event.key for it in table.creatures[event.target].effects):
            return None
    is_a_correction = any(isinstance(it, events.Corrected) for it in change)
    _require_it_to_fit(event, before, after, table, is_a_correction=is_a_correction)
    return event


def require_reachable(table: EngineState) -> None:
    """Refuse a state, left by a kept change, that the engine could not have reached."""
    for creature in table.creatures.values():
        if creature.hp > creature.sheet.max_hp:
            raise CannotStayError(f"{creature.name} would have more hit points than their maximum.")
        if table.has_grid and creature.at and not table.fight.battlefield.has_room(creature.at, creature.sheet.span):
            raise CannotStayError(f"There would be no room on the map for {creature.name}.")


def _rebase_sheet_change(
    event: events.BuildChanged | events.GearChanged | events.ExperienceGained, was: State, now: State
) -> EngineEvent:
    before, creature = was.game.table.creatures[event.target], now.game.table.creatures[event.target]
    if creature.disguise:
        raise CannotStayError(f"{creature.name} would not be in their own shape.")
    if isinstance(event, events.BuildChanged):
        # Those who were down gained no hit points with their new maximum.
        if creature.hp and not before.hp and before.replace(build=event.build).sheet.max_hp != before.sheet.max_hp:
            raise dependency_error(creature)
        return replace(event, build=rebase_build(event.target, event.build, was, now))
    if not (isinstance(before.build, CharacterBuild) and isinstance(creature.build, CharacterBuild)):
        return event
    if isinstance(event, events.ExperienceGained):
        return replace(event, xp=creature.build.xp + event.amount)
    build = rebase_build(event.target, event.apply(was.game.table).creatures[event.target].build, was, now)
    lines = (line for line in getattr(build, "gear", ()) if line.item == event.line.item)
    return replace(event, line=next(lines, Gear(event.line.item, 0)))


def _follow_the_maximum(event: events.HitPointsSet, before: EngineState, table: EngineState) -> EngineEvent | None:
    """Move hit points by as much as their maximum moved, so that the wounds are those that the undo leaves."""
    creature = table.creatures[event.target]
    hp = creature.hp + event.hp - before.creatures[event.target].hp
    return replace(event, hp=max(1, min(hp, creature.sheet.max_hp))) if creature.hp else None


def _require_it_to_fit(
    event: EngineEvent, before: EngineState, after: EngineState, table: EngineState, *, is_a_correction: bool
) -> None:
    match event:
        case events.CreatureJoined() if event.creature.id in table.creatures.keys() - before.creatures:
            raise CannotStayError(f"{table.creatures[event.creature.id].name} would be in play already.")
        case events.CreatureLeft() if table.encounter and table.encounter != before.encounter:
            raise CannotStayError(_IN_ANOTHER_FIGHT)
        case events.GroundChanged() if not table.encounter or table.fight.battlefield != before.fight.battlefield:
            raise CannotStayError(_IN_ANOTHER_FIGHT)
        case events.HouseRuleApplied() if all(rule.id != event.id for rule in table.house_rules):
            raise CannotStayError("It used a house rule that would not be in force.")
        case events.EffectBegan():
            _require_effect_to_fit(event, before, table)
        case events.EncounterJoined() | events.InitiativeSet() | events.Moved(how="placed"):
            _require_same_fighters(event, before, table)
        case events.TimePassed():
            _require_same_fight(event, before, after, table)
            _require_same_expiries(event, before, table)
        case events.GroundChanged() | events.PreferencesSet() | events.VeilSet() | events.EffectEnded():
            pass
        case _:
            _require_same_fight(event, before, after, table)
            for key in before.creatures.keys() & after.creatures.keys() & table.creatures.keys():
                _require_same(before.creatures[key], after.creatures[key], table.creatures[key], is_a_correction)


def _require_same_fight(event: EngineEvent, before: EngineState, after: EngineState, table: EngineState) -> None:
    changes_it = (after.encounter, after.waiting, after.clock) != (before.encounter, before.waiting, before.clock)
    is_in_a_move = isinstance(event, events.AttackRolled | events.PowerUsed | events.Moved)
    if (changes_it or is_in_a_move) and (table.encounter, table.waiting) != (before.encounter, before.waiting):
        is_a_fight = table.encounter or before.encounter
        raise CannotStayError(_IN_ANOTHER_FIGHT if is_a_fight else "It answers a question that would not be asked.")
    if isinstance(event, events.EncounterStarted):
        for key in (key for key, _ in event.positions):
            if key not in table.creatures or table.creatures[key].status != before.creatures[key].status:
                raise CannotStayError(f"{before.creatures[key].name} would not be as they were when the fight began.")


def _require_same_fighters(
    event: events.EncounterJoined | events.InitiativeSet | events.Moved, before: EngineState, table: EngineState
) -> None:
    """Require the same initiative and battlefield, which reinforcements and placed tokens depend on.

    Whose turn it is does not matter.
    """
    was, now = (it.encounter and (it.fight.initiative, it.fight.battlefield) for it in (before, table))
    if was != now:
        raise CannotStayError(_IN_ANOTHER_FIGHT)
    if now and not isinstance(event, events.InitiativeSet):
        square = event.to if isinstance(event, events.Moved) else event.at
        had_room, would_have_room = (has_room(it, it.creatures[event.actor], square) for it in (before, table))
        if had_room and not would_have_room:
            raise CannotStayError(f"There would be no room on the map for {table.creatures[event.actor].name}.")


def _require_same_expiries(event: events.TimePassed, before: EngineState, table: EngineState) -> None:
    """Require the same effects to expire as before, since the events that follow end exactly those."""
    for active in (it for creature in table.creatures.values() for it in creature.effects):
        left = active.expires.round - event.rounds if active.expires else None
        if left is not None and (left <= before.clock) != (left <= table.clock):
            raise _timing_error(active.name)


def _timing_error(effect: str) -> CannotStayError:
    return CannotStayError(f"The effect “{effect}” would not begin or end as it did.")


def _require_effect_to_fit(event: events.EffectBegan, before: EngineState, table: EngineState) -> None:
    active, borne = event.active, table.creatures[event.target].effects
    has_its_key = any(it.key == active.key for it in borne) if event.again else active.key > table.effects_begun
    has_its_source = active.source in table.creatures or active.source not in before.creatures
    has_its_time = active.expires is None or (table.clock == before.clock and active.expires.of in table.creatures)
    if not (has_its_key and has_its_source and has_its_time):
        raise _timing_error(active.name)


def _require_same(was: Creature, became: Creature, now: Creature, is_a_correction: bool) -> None:
    """Require each field that an event changes to be as it was.

    A GM's correction names a value, whatever there was before, so its numbers need not match.
    """
    changed = {it.name for it in fields(was) if getattr(was, it.name) != getattr(became, it.name)}
    needed = changed - {"hp", "temp_hp", "exhaustion"} if is_a_correction else changed
    if changed and any(getattr(was, name) != getattr(now, name) for name in (*needed, "status")):
        raise dependency_error(now)
