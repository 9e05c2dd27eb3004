"""The GM's direct changes to a creature: damage, healing, conditions, a new build and corrections."""

from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e import events
from lanthorn.rules.dnd5e.combat.damage import deal_damage
from lanthorn.rules.dnd5e.combat.death_saves import drop_to_zero, kill_creature, wake
from lanthorn.rules.dnd5e.combat.exhaustion import DEADLY_EXHAUSTION, exhaust, set_exhaustion
from lanthorn.rules.dnd5e.combat.healing import heal
from lanthorn.rules.dnd5e.combat.temporary_hit_points import grant_temporary_hit_points
from lanthorn.rules.dnd5e.core.conditions import add_condition, begin_effect, cure, end_effects, end_stale_effects
from lanthorn.rules.dnd5e.core.durations import expiry_of
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.sheets import sheet_of
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import has_room
from lanthorn.rules.dnd5e.state.moves import Correct, Heal, Hurt, Rebuild, SetCondition
from lanthorn.rules.dnd5e.vocabulary.effects import Effect
from lanthorn.rules.dnd5e.vocabulary.terms import Status
from lanthorn.rules.dnd5e.vocabulary.traits import Escape


def apply_gm_damage(resolution: Resolution, move: Hurt) -> None:
    """Deal the GM's damage, which counts as a weapon's."""
    target = require_living(resolution.table, move.target)
    wound = events.Wound(type=move.type, rolled=move.amount, amount=_require_non_negative(move.amount))
    deal_damage(resolution, target.id, [wound], frozenset(("weapon", "magical") if move.magical else ("weapon",)))


def apply_gm_healing(resolution: Resolution, move: Heal) -> None:
    """Give the GM's healing, or temporary hit points."""
    target = require_living(resolution.table, move.target)
    (grant_temporary_hit_points if move.temporary else heal)(resolution, target.id, _require_non_negative(move.amount))


def set_condition(resolution: Resolution, move: SetCondition) -> None:
    """Add or remove a condition. This cannot affect the dead, or wake anyone at 0 hit points."""
    target, condition = require_living(resolution.table, move.target), move.condition
    source = resolution.table.find(move.source).id if move.source else None
    if condition == "exhaustion":
        exhaust(resolution, target.id, 1 if move.present else -1)
    elif not move.present:
        if condition == "unconscious" and target.status != "up":
            raise IllegalError(f"{target.name} stays unconscious until healed.")
        cure(resolution, target.id, condition)
    elif condition == "prone" or not (source or move.rounds):
        add_condition(resolution, target.id, condition)
    else:
        lasts = f"{_require_non_negative(move.rounds)} rounds" if move.rounds else None
        effect = Effect(implies=(condition,), escape=Escape() if condition == "grappled" else None)
        expires = expiry_of(resolution.table, lasts, source or target.id, target.id, {})
        begin_effect(
            resolution, target.id, effect, id=f"{condition}:ruled", name=condition, source=source, expires=expires
        )


def replace_build(resolution: Resolution, move: Rebuild) -> None:
    """Replace a character's build. Hit points follow their maximum, but nobody drops or wakes because of it."""
    target = resolution.table.find(move.target)
    if not target.is_character or target.disguise:
        raise IllegalError(f"{target.name} is no character in their own shape.")
    if target.at and not has_room(resolution.table, target, target.at, sheet_of(move.build).span):
        raise IllegalError(f"There is no room for {target.name} at that size.")
    resolution.record(events.BuildChanged(target.id, move.build))
    change = resolution[target.id].sheet.max_hp - target.sheet.max_hp
    if change and target.hp:
        resolution.record(events.HitPointsSet(target.id, max(1, target.hp + change)))
    end_stale_effects(resolution)


def apply_correction(resolution: Resolution, move: Correct) -> None:
    """Set the values that the GM gives. Only what could not be true of any creature is refused."""
    target = resolution.table.find(move.target)
    _check_correction(resolution.table, target, move)
    resolution.record(events.Corrected(target.id, move.reason))
    end_effects(resolution, lambda creature, active: creature.id == target.id and active.id in move.end)
    if move.exhaustion is not None:
        set_exhaustion(resolution, target.id, move.exhaustion)
    if move.temp_hp is not None:
        resolution.record(events.TemporaryHitPointsGained(target.id, _require_non_negative(move.temp_hp)))
    if move.at:
        resolution.record(events.Moved(target.id, move.at, 0, "placed"))
    for pool, left in move.left.items():
        spent = target.sheet.pools[pool].size - _require_non_negative(left)
        resolution.record(events.PoolChanged(target.id, pool, spent))
    if move.hp is not None or move.status:
        _set_health(resolution, target.id, move.hp, move.status or ("up" if move.hp else None))
    end_stale_effects(resolution)


def _check_correction(table: EngineState, target: Creature, move: Correct) -> None:
    if move.hp is not None and _require_non_negative(move.hp) > target.sheet.max_hp:
        raise InvalidError(f"hp: {target.name}'s maximum is {target.sheet.max_hp}.")
    if move.hp is not None and move.status and (move.hp > 0) != (move.status == "up"):
        raise InvalidError("status: a creature is up exactly when it has hit points.")
    if move.exhaustion is not None and not 0 <= move.exhaustion <= DEADLY_EXHAUSTION:
        raise InvalidError(f"exhaustion: it runs from 0 to {DEADLY_EXHAUSTION}.")
    if move.at and not (target.square and has_room(table, target, move.at)):
        raise IllegalError(f"There is no room for {target.name} at {list(move.at)}.")
    effect_ids = [it.id for it in target.effects]
    for field, given, known in (("left", move.left, target.sheet.pools), ("end", move.end, effect_ids)):
        if unknown := [each for each in given if each not in known]:
            raise InvalidError(f"{field}: {target.name} has no {unknown[0]!r}, only: {', '.join(known) or 'none'}.")


def _set_health(resolution: Resolution, target: str, hp: int | None, status: Status | None) -> None:
    before = resolution[target]
    resolution.record(events.HitPointsSet(target, (hp or before.hp or 1) if status == "up" else 0))
    if status == "up" and before.status != "up":
        wake(resolution, target)
    elif status == "dead" and before.status != "dead":
        kill_creature(resolution, target)
    elif status in ("dying", "stable"):
        resolution.record(events.StatusChanged(target, status))
        add_condition(resolution, target, "unconscious")
    elif status is None and before.status == "up":
        drop_to_zero(resolution, target)


def require_living(table: EngineState, name: str) -> Creature:
    """The creature of that name, which is refused if it is dead."""
    if (creature := table.find(name)).status == "dead":
        raise IllegalError(f"{creature.name} is dead.")
    return creature


def _require_non_negative(amount: int) -> int:
    """Refuse a negative amount, which would turn damage into healing."""
    if amount < 0:
        raise InvalidError(f"An amount cannot be negative, as {amount} is.")
    return amount
