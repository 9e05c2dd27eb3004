"""Conditions and lasting effects: how they begin, how they end, and what ends with them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from lanthorn.rules.dnd5e.core.auras import sheet_in
from lanthorn.rules.dnd5e.core.guards import GuardContext
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import EffectBegan, EffectEnded, HitPointsSet, Moved, Noted, TemporaryHitPointsGained
from lanthorn.rules.dnd5e.state.active_effects import ActiveEffect, Potency
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import has_room, is_within, nearest_room
from lanthorn.rules.dnd5e.vocabulary.effects import Effect
from lanthorn.rules.terms import Condition


def begin_effect(resolution: Resolution, target: str, effect: Effect, **fields: Any) -> None:
    """Put an effect on a creature, replacing the same one from the same source. `fields` go to `ActiveEffect`."""
    if (allowed := _apply_immunities(resolution, target, effect, fields.get("source"), fields.get("potency"))) is None:
        return
    active = ActiveEffect(key=0, effect=allowed, **fields)
    old = [each for each in resolution[target].effects if _is_replaced(each, active)]
    resolution.record(EffectBegan(target, replace(active, key=resolution.table.effects_begun + 1)))
    resolution.record(*(EffectEnded(target, each.key) for each in old))
    if "unconscious" in allowed.implies:
        add_condition(resolution, target, "prone")
    end_stale_effects(resolution)


def amend_effect(resolution: Resolution, target: str, key: int, **changes: Any) -> None:
    """Change an active effect's tallies or position, if it has not ended."""
    found = [active for active in resolution[target].effects if active.key == key]
    resolution.record(*(EffectBegan(target, replace(active, **changes), again=True) for active in found))


def add_condition(resolution: Resolution, target: str, condition: Condition) -> None:
    """Give a creature a plain condition, with no source and no end, unless it has it already."""
    creature = resolution[target]
    if condition not in creature.sheet.condition_immunities and all(each.id != condition for each in creature.effects):
        begin_effect(resolution, target, Effect(implies=(condition,)), id=condition, name=condition)


def end_effect(resolution: Resolution, target: str, active: ActiveEffect) -> None:
    """End one effect, and with it the spell if that was all that was left of it."""
    if not any(each.key == active.key for each in resolution[target].effects):
        return
    before = resolution[target]
    resolution.record(EffectEnded(target, active.key))
    if active.bolsters and before.temp_hp:
        resolution.record(TemporaryHitPointsGained(target, 0))
    if (active.disguise or active.effect.grows) and resolution[target].sheet.span > before.sheet.span:
        _find_room(resolution, resolution[target])
    if active.disguise and resolution[target].status != "dead":
        resolution.record(HitPointsSet(target, active.disguise.own_hp))
    if any("ends" in trigger.at for trigger in active.effect.triggers):
        resolution.fire("ends", target, ended=active)
    if active.concentration:
        end_effects(resolution, lambda _, each: each.sustained and each.source == target)
    elif active.sustained and active.source and active.source in resolution.table.creatures:
        end_idle_concentration(resolution, active.source)
    end_stale_effects(resolution)


def end_idle_concentration(resolution: Resolution, caster: str) -> None:
    """End a caster's concentration if none of the spell's effects is left."""
    sustainers = (it.source for each in resolution.table.creatures.values() for it in each.effects if it.sustained)
    if (hold := resolution[caster].concentration) and caster not in sustainers:
        end_effect(resolution, caster, hold)


def end_effects(resolution: Resolution, is_over: Callable[[Creature, ActiveEffect], bool]) -> None:
    """End every effect, on any creature, for which `is_over` is true."""
    creatures = resolution.table.creatures.values()
    found = [(each.id, active) for each in creatures for active in each.effects if is_over(each, active)]
    for target, active in found:
        end_effect(resolution, target, active)


def cure(resolution: Resolution, target: str, state: str) -> None:
    """End the effects with that id, or which impose that condition. Whoever is at 0 hit points stays unconscious."""
    for active in resolution[target].effects:
        is_from_wounds = active.id == "unconscious" and resolution[target].status in ("dying", "stable")
        names = ("concentration",) if active.concentration else (active.id, *active.effect.implies, *active.afflictions)
        if state in names and not is_from_wounds:
            end_effect(resolution, target, active)


def end_stale_effects(resolution: Resolution) -> None:
    """End what can no longer last, and bring hit points down to a maximum that has fallen."""
    end_effects(resolution, lambda creature, active: _cannot_last(resolution.table, creature, active))
    for creature in resolution.table.creatures.values():
        if creature.hp > creature.sheet.max_hp:
            resolution.record(HitPointsSet(creature.id, creature.sheet.max_hp))


def _cannot_last(table: EngineState, creature: Creature, active: ActiveEffect) -> bool:
    if creature.status == "dead":
        return not active.place or active.sustained
    sheet = creature.sheet
    if active.concentration and "concentration" in sheet.stops:
        return True
    if any(word in sheet.states or word in sheet.stops for word in active.effect.broken_by):
        return True
    holder = table.creatures.get(active.source or "")
    if active.leash is not None:
        return holder is None or holder.status != "up" or not is_within(holder, creature, active.leash)
    if active.tether is None:
        return False
    return holder is None or not holder.is_able or not is_within(holder, creature, active.tether)


def _is_replaced(old: ActiveEffect, new: ActiveEffect) -> bool:
    """Whether a new effect replaces an old one. Zones, concentration and temporary hit points count apart."""
    is_same = (old.id, old.source, old.name) == (new.id, new.source, new.name)
    return is_same and (old.concentration, old.bolsters) == (new.concentration, new.bolsters) and old.place == new.place


def _find_room(resolution: Resolution, creature: Creature) -> None:
    """Move a creature to the nearest free space if it has grown back too large for where it stands."""
    is_squeezed = creature.at and creature.status != "dead" and not has_room(resolution.table, creature, creature.at)
    if is_squeezed and (square := nearest_room(resolution.table, creature)):
        resolution.record(Moved(creature.id, square, 0, "placed"))


def _apply_immunities(
    resolution: Resolution, target: str, effect: Effect, source: str | None, potency: Potency | None
) -> Effect | None:
    """The effect without the conditions that its target is immune to, or None if the first of them is one."""
    if not effect.implies:
        return effect
    sheet, tags = sheet_in(resolution.table, resolution[target]), frozenset(potency.tags if potency else ())
    at = GuardContext(resolution.table, resolution[target], resolution.table.creatures.get(source or ""), tags)
    wards = (ward for borne in sheet.borne for ward in borne.effect.wards if at.meets(ward, borne))
    immune = sheet.condition_immunities.union(*(ward.against for ward in wards))
    if immune.isdisjoint(effect.implies):
        return effect
    if effect.implies[0] in immune:
        resolution.record(Noted(f"{resolution[target].name} cannot be {effect.implies[0]}."))
        return None
    return effect.model_copy(update={"implies": tuple(each for each in effect.implies if each not in immune)})
