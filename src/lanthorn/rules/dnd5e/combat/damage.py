"""Rolls and deals damage: resistances and immunities, temporary hit points, dropping to 0, and concentration."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from lanthorn.rules.dice import Expression, Roll, critical, roll
from lanthorn.rules.dnd5e.combat.concentration import check_concentration
from lanthorn.rules.dnd5e.combat.death_saves import drop_to_zero, hurt_while_down, kill_creature
from lanthorn.rules.dnd5e.core.action_context import ActionContext, TriggerResult
from lanthorn.rules.dnd5e.core.auras import sheet_in
from lanthorn.rules.dnd5e.core.conditions import end_effect
from lanthorn.rules.dnd5e.core.d20_modifiers import D20Modifiers
from lanthorn.rules.dnd5e.core.house_rules import house_rule_critical
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import DamageTaken, HitPointsSet, Wound
from lanthorn.rules.dnd5e.sheets import Parts, Sheet, total
from lanthorn.rules.dnd5e.vocabulary.terms import Moment, Tags
from lanthorn.rules.number_parts import Part
from lanthorn.rules.terms import DamageType

_THROW = re.compile(r"\d+d\d+")


def roll_wound(
    resolution: Resolution, action: ActionContext, dice: str, kind: DamageType, reason: str | None = None
) -> Wound:
    """One roll of damage. On a critical hit its dice are doubled."""
    thrown, label = critical(dice) if "critical" in action.tags else dice, f"{reason or action.name} damage"
    rolled = roll_maximum(thrown) if action.altered.maximized else resolution.roll(thrown, action.actor, label)
    amount = max(0, rolled.total)
    return Wound(type=kind, rolled=amount, amount=amount, roll=rolled, reason=reason)


def roll_main_wound(
    resolution: Resolution, action: ActionContext, dice: str, kind: DamageType, bonus: Parts, d20: D20Modifiers
) -> list[Wound]:
    """Roll the main damage, to which damage modifiers apply, and then any extra dice that they add."""
    parts = (*bonus, *d20.parts)
    notation = with_rerolls(dice, d20)
    expression = critical(notation) if "critical" in action.tags else notation
    is_highest, label = "maximum" in d20.edges or action.altered.maximized, f"{action.name} damage"
    rolled = roll_maximum(expression) if is_highest else resolution.roll(expression, action.actor, label)
    # A die that is taken away, as from a shrunken weapon, comes off the roll and is no wound of its own.
    for reason, less, _ in (each for each in d20.dice if each[1].startswith("-")):
        parts += (Part(resolution.roll(less, action.actor, reason).total, f"{reason} ({less})"),)
    amount = max(d20.floor, rolled.total + total(parts))
    wounds = [Wound(type=kind, rolled=amount, amount=amount, roll=rolled, modifiers=parts)]
    wounds += [roll_wound(resolution, action, more, own or kind, why) for why, more, own in d20.dice if more[0] != "-"]
    for reason, share in d20.scales:
        wounds = list(_scale(wounds, share, reason))
    d20.spend(resolution)
    return wounds


def with_rerolls(dice: str, d20: D20Modifiers) -> str:
    """Return the notation with low faces rerolled, if the modifiers call for that."""
    return _THROW.sub(rf"\g<0>ro<{d20.reroll + 1}", dice) if d20.reroll else dice


def roll_maximum(dice: str | Expression) -> Roll:
    """What the dice come to when each shows its highest face. None of them is rolled."""
    return roll(dice, _HighestFaces())


class _HighestFaces:
    def draw(self, faces: range) -> int:
        return faces[-1]


def _scale(wounds: list[Wound], share: float, reason: str) -> Iterator[Wound]:
    so_far = 0
    for wound in wounds:
        earlier, so_far = so_far, so_far + wound.amount
        amount = int(so_far * share) - int(earlier * share)
        modifiers = (*wound.modifiers, Part(amount - wound.amount, reason))
        yield replace(wound, rolled=amount, amount=amount, modifiers=modifiers)


def deal_pending_damage(resolution: Resolution, action: ActionContext) -> None:
    """Deal the damage that an action has rolled so far."""
    while action.blows and not action.holds_blows:
        target = next(iter(action.blows))
        wounds = action.blows.pop(target)
        if resolution.table.house_rules and "critical" in action.tags:
            wounds = house_rule_critical(resolution, wounds)
        deal_damage(resolution, target, wounds, action.tags, action)


def deal_damage(
    resolution: Resolution, target: str, wounds: list[Wound], tags: Tags, action: ActionContext | None = None
) -> None:
    """Deal one instance of damage: reductions, then defenses, then temporary hit points, then hit points."""
    if resolution[target].status == "dead" or (action and "presence" in resolution[target].sheet.stops):
        return
    source = action.source if action and action.source in resolution.table.creatures else None
    tags = tags.union([wound.type for wound in wounds if wound.type])
    incoming = sum([wound.amount for wound in wounds])
    result = resolution.fire("would-be-hurt", target, source, tags, action=action, incoming=incoming)
    if "cancel" in result.sways or (before := resolution[target]).status == "dead":
        return
    taken = tuple(apply_defenses(_apply_reductions(wounds, result), sheet_in(resolution.table, before), tags))
    amount = sum([wound.amount for wound in taken])
    absorbed = min(amount, before.temp_hp)
    hp = before.hp - (amount - absorbed)
    if "sparing" in tags:
        hp = max(hp, min(1, before.hp))
    temp_hp, dealer = before.temp_hp - absorbed, action.source if action else None
    resolution.record(DamageTaken(target=target, wounds=taken, hp=max(0, hp), temp_hp=temp_hp, source=dealer))
    if not amount:
        return
    if before.hp == 0 and "destroying" in tags:
        kill_creature(resolution, target)
    elif before.hp == 0:
        hurt_while_down(resolution, target, amount, is_critical="critical" in tags)
    elif hp <= 0:
        _reach_zero_hp(resolution, target, -hp, amount, tags, source)
    check_concentration(resolution, target, amount)
    if resolution.has_triggers_for("is-hurt"):
        hurt_by = tags - {it.type for it in taken} | {it.type for it in taken if it.type and it.amount}
        resolution.fire("is-hurt", target, source, hurt_by, action=action, incoming=amount)


def apply_defenses(wounds: Iterable[Wound], sheet: Sheet, tags: Tags) -> Iterator[Wound]:
    """Apply immunity, then resistance, then vulnerability, each to the whole of one damage type."""
    so_far = Counter[str]()
    for wound in wounds:
        if wound.type is None or wound.type not in sheet.defenses:
            yield wound
            continue
        holds = sheet.defenses_against(wound.type, tags)
        earlier, so_far[wound.type] = so_far[wound.type], so_far[wound.type] + wound.amount
        if "immunities" in holds:
            yield replace(wound, amount=0, defenses=(*wound.defenses, "immune"))
            continue
        if "resistances" in holds:
            half = so_far[wound.type] // 2 - earlier // 2
            wound = replace(wound, amount=half, defenses=(*wound.defenses, "resistant"))
        if "vulnerabilities" in holds:
            wound = replace(wound, amount=wound.amount * 2, defenses=(*wound.defenses, "vulnerable"))
        yield wound


def _apply_reductions(wounds: list[Wound], result: TriggerResult) -> Iterator[Wound]:
    """Apply triggers' damage reduction to the first wounds, and any halving to the whole of the damage."""
    relief, so_far = -total(result.parts), 0
    for wound in wounds:
        if eased := min(relief, wound.amount):
            relief -= eased
            wound = replace(wound, amount=wound.amount - eased, defenses=(*wound.defenses, "reduced"))
        earlier, so_far = so_far, so_far + wound.amount
        if "halve" in result.sways:
            wound = replace(wound, amount=so_far // 2 - earlier // 2, defenses=(*wound.defenses, "halved"))
        yield wound


def _reach_zero_hp(
    resolution: Resolution, target: str, excess: int, amount: int, tags: Tags, source: str | None
) -> None:
    """Handle reaching 0 hit points. An assumed form ends, and the creature's own body takes the excess damage."""
    if worn := resolution[target].disguise:
        end_effect(resolution, target, worn)
        hp = resolution[target].hp - excess
        resolution.record(HitPointsSet(target, max(0, hp)))
        if hp > 0:
            return
        excess = -hp
    is_overwhelming = resolution[target].makes_death_saves and excess >= resolution[target].sheet.max_hp
    moment: Moment = "would-die" if is_overwhelming else "would-drop"
    if "cancel" in resolution.fire(moment, target, source, tags, incoming=amount).sways:
        resolution.record(HitPointsSet(target, max(1, resolution[target].hp)))
        return
    drop_to_zero(resolution, target, is_killed=is_overwhelming or "destroying" in tags, is_spared="knock-out" in tags)
    if source and source != target:
        resolution.fire("fells", source, target, tags)
