"""Metamagic, and other features that change a spell as it is cast."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from lanthorn.errors import IllegalError
from lanthorn.rules.dnd5e.core.action_context import Alterations
from lanthorn.rules.dnd5e.core.action_economy import Bill, pool_bill
from lanthorn.rules.dnd5e.core.durations import ROUNDS_IN, rounds_in
from lanthorn.rules.dnd5e.core.guards import GuardContext
from lanthorn.rules.dnd5e.events import Noted
from lanthorn.rules.dnd5e.sheets import SourcedEffect, UsablePower
from lanthorn.rules.dnd5e.state.active_effects import Potency
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import FEET
from lanthorn.rules.dnd5e.vocabulary.effects import SaveStep
from lanthorn.rules.dnd5e.vocabulary.formulas import Values, evaluate_int
from lanthorn.rules.dnd5e.vocabulary.records import SpellRule
from lanthorn.rules.dnd5e.vocabulary.steps import DamageStep
from lanthorn.rules.dnd5e.vocabulary.traits import Alteration

ChosenAlterations = list[tuple[SourcedEffect, Alteration]]

_TOUCH_FROM_AFAR = 30


def alterations_for(
    table: EngineState, actor: Creature, spell_id: str, spell: SpellRule, using: Iterable[str]
) -> ChosenAlterations:
    """Return the alterations to a spell that were asked for, and those that apply by themselves."""
    tags = frozenset(("spell", spell.school, *([] if spell.level else ["cantrip"])))
    at, chosen = GuardContext(table, actor, tags=tags, named=spell_id), ChosenAlterations()
    for borne in actor.sheet.borne:
        for alteration in (each for each in borne.effect.alters if borne.id in using or not each.offered):
            if at.meets(alteration, borne):
                chosen.append((borne, alteration))
            elif alteration.offered:
                raise IllegalError(f"{borne.name} cannot be used on {spell.name}.")
    if len(rivals := [borne.name for borne, each in chosen if each.offered and not each.combines]) > 1:
        raise IllegalError(f"A spell takes {rivals[0]} or {rivals[1]}, and not both.")
    return chosen


def alter_spell(usable: UsablePower, chosen: ChosenAlterations, values: Values) -> UsablePower:
    """The spell with another casting time, range, duration or number of targets."""
    spell = usable.power
    for borne, alteration in chosen:
        if isinstance(spell, SpellRule):
            if alteration.offered and not _suits(spell, alteration, values):
                raise IllegalError(f"{borne.name} cannot be used on {spell.name}.")
            if changes := _changes(spell, alteration, values):
                spell = spell.model_copy(update=changes)
    return replace(usable, power=spell) if spell is not usable.power else usable


def price_alterations(actor: Creature, chosen: ChosenAlterations, potency: Potency) -> tuple[Bill, Alterations]:
    """Return what the chosen alterations cost, and what they do while the spell's steps run."""
    values, owed = actor.sheet.values_with(potency), dict[str, int]()
    for _, each in chosen:
        if each.spend:
            owed[each.spend] = owed.get(each.spend, 0) + evaluate_int(each.price, values)
    bill = [event for pool, amount in owed.items() for event in pool_bill(actor, pool, amount)]
    bill += [Noted(f"{actor.name} uses {borne.name}.") for borne, each in chosen if each.offered]
    return bill, Alterations(
        spared=sum(evaluate_int(each.spares, values) for _, each in chosen),
        wholly=any(each.wholly for _, each in chosen),
        rerolls=sum(evaluate_int(each.rerolls, values) for _, each in chosen),
        grazes=any(each.grazes for _, each in chosen),
        heightened=next((borne.name for borne, each in chosen if each.heightens), None),
        maximized=any(each.maximizes for _, each in chosen),
    )


def _suits(spell: SpellRule, it: Alteration, values: Values) -> bool:
    kinds = {type(step) for step in spell.every_step}
    is_aimed = spell.range is not None and not (spell.area or spell.point)
    is_timed = spell.duration and " " in spell.duration
    needs = (
        (it.quickens, spell.cost == "action"),
        (it.farther, spell.range is not None),
        (it.longer, is_timed and rounds_in(spell.duration or "", values) >= ROUNDS_IN["minute"]),
        (it.twins, is_aimed and evaluate_int(spell.targets or 1, values) == 1),
        (it.spares or it.heightens, SaveStep in kinds),
        (it.rerolls or it.maximizes, DamageStep in kinds),
    )
    return values["slot"] <= it.highest_slot and all(is_met for is_asked, is_met in needs if is_asked)


def _changes(spell: SpellRule, it: Alteration, values: Values) -> dict[str, Any]:
    changes: dict[str, Any] = {"range": it.range} if it.range else {}
    if it.quickens:
        changes["cost"] = "bonus_action"
    if it.silent:
        changes["components"] = tuple(each for each in spell.components if each == "M")
    if it.farther:
        feet = evaluate_int(spell.range or 0, values)
        changes["range"] = _TOUCH_FROM_AFAR if feet == FEET else 2 * feet
    if it.longer and spell.duration:
        rounds = rounds_in(spell.duration, values)
        changes["duration"] = f"{max(rounds, min(2 * rounds, ROUNDS_IN['day']))} rounds"
    return changes | {"targets": 2, "repeat": False} if it.twins else changes
