"""Ability checks, saving throws and contests."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.core.action_context import ActionContext
from lanthorn.rules.dnd5e.core.action_economy import action_bill
from lanthorn.rules.dnd5e.core.d20_modifiers import D20Modifiers, add_trigger_bonuses, roll_d20
from lanthorn.rules.dnd5e.core.guards import GuardContext
from lanthorn.rules.dnd5e.core.house_rules import house_rule_d20
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import CheckRolled, D20Test, Noted
from lanthorn.rules.dnd5e.sheets import Part, Parts, Sheet, total
from lanthorn.rules.dnd5e.sheets.statistics import is_trained, skill_check
from lanthorn.rules.dnd5e.state.builds import CharacterBuild
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.state.moves import Check
from lanthorn.rules.dnd5e.vocabulary.terms import Tags
from lanthorn.rules.number_parts import ability_part
from lanthorn.rules.srd import SRD
from lanthorn.rules.terms import ABILITY_NAMES, Ability


def call_for_check(resolution: Resolution, check: Check) -> None:
    """Resolve a check or save that the GM asks for. An improvised action pays its cost, and its DC is fixed."""
    actor = resolution.table.find(check.actor)
    if actor.status == "dead":
        raise IllegalError(f"{actor.name} is dead.")
    label_of(check)
    if check.cost:
        if check.dc is None:
            raise InvalidError("An improvised action needs its `dc` before the roll.")
        resolution.record(*action_bill(resolution.table, actor, check.cost, "improvise"))
    make_check(resolution, replace(check, actor=actor.id))


def make_check(
    resolution: Resolution,
    check: Check,
    action: ActionContext | None = None,
    extra: Parts = (),
    cause: str | None = None,
    source: str | None = None,
) -> CheckRolled:
    """Roll a check or saving throw and record it. It succeeds when it meets the DC.

    `action` is the action that calls for it, if any. Without one, `source` is the creature that set the DC.
    """
    source = action.source if action else source
    actor, ability, label = resolution[check.actor], _ability(check), label_of(check)
    tags = _tags(actor.sheet, check, ability)
    other = resolution.table.creatures.get(action.source) if action else None
    at = GuardContext(resolution.table, actor, other, tags, action.id if action else "")
    d20 = D20Modifiers().gather(check.kind, at)
    for edge, reasons in (("advantage", check.advantage), ("disadvantage", check.disadvantage)):
        for reason in reasons:
            d20.add_edge(edge, reason)
    if resolution.table.house_rules and "fail" not in d20.edges:
        house_rule_d20(resolution, actor, tags, d20)
    bonus = (*bonus_to(actor.sheet, check), *_tool_bonus(actor, check), *extra)
    test = None if "fail" in d20.edges else roll_d20(resolution, actor.id, label, bonus, check.dc, d20)
    if test and "strength-as-floor" in actor.sheet.allows and (check.kind, ability) == ("check", "str"):
        test = _at_least(test, actor.sheet.scores["str"])
    success = _succeeds(test, check.dc)
    check_rolled = partial(CheckRolled, actor=actor.id, kind=check.kind, label=label, source=source)
    if success is False:
        margin = test.total - check.dc if test and check.dc else None
        other_id = other.id if other else None
        result = resolution.fire("would-fail", actor.id, other_id, tags, action=action, margin=margin)
        if test and "reroll" in result.sways:
            resolution.record(check_rolled(test=test, success=None))
            test = roll_d20(resolution, actor.id, label, bonus, check.dc, d20)
        test = test and add_trigger_bonuses(test, result)
        success = "succeed" in result.sways or _succeeds(test, check.dc)
    rolled = check_rolled(test=test, success=success, cause=cause or (action.name if action else None))
    resolution.record(rolled)
    d20.spend(resolution)
    return rolled


def roll_contest(resolution: Resolution, actor: str, using: Iterable[str], rival: str, versus: Iterable[str]) -> bool:
    """Roll a contest, each side with its best option, and return whether the actor wins.

    A tie changes nothing, and an incapacitated rival cannot resist.
    """
    if not resolution[rival].is_able:
        return True
    totals = []
    for who, choices in ((actor, using), (rival, versus)):
        rolled = make_check(resolution, best_check(resolution[who].sheet, who, choices))
        totals.append(rolled.test.total if rolled.test else 0)
    resolution.record(Noted(f"{resolution[actor if totals[0] > totals[1] else rival].name} wins the contest."))
    return totals[0] > totals[1]


def best_check(sheet: Sheet, actor: str, choices: Iterable[Any], dc: int | None = None) -> Check:
    """Return the check that uses whichever of these skills or abilities the creature is best at."""
    checks = (Check(actor=actor, dc=dc, **{"ability" if each in ABILITY_NAMES else "skill": each}) for each in choices)
    return max(checks, key=lambda check: total(bonus_to(sheet, check)))


def bonus_to(sheet: Sheet, check: Check) -> Parts:
    """Return the sheet's bonus to a check, before any effect's modifier."""
    ability = _ability(check)
    if check.kind == "save":
        return sheet.saves[ability]
    return skill_check(sheet, check.skill, ability) if check.skill else (ability_part(sheet.scores, ability),)


def label_of(check: Check) -> str:
    """Name a check, such as `Wisdom (Perception) check` or `Dexterity saving throw`."""
    ability = ABILITY_NAMES[_ability(check)]
    if check.kind == "save":
        return f"{ability} saving throw"
    return f"{ability} ({SRD.skills[check.skill].name}) check" if check.skill else f"{ability} check"


def _tool_bonus(actor: Creature, check: Check) -> Parts:
    """Return a tool's proficiency bonus. It counts only once, so a tool adds nothing to a trained skill."""
    sheet = actor.sheet
    has_tool = check.kind == "check" and check.tool in sheet.granted("tools")
    if not has_tool or (check.skill and is_trained(sheet, check.skill)):
        return ()
    if isinstance(actor.build, CharacterBuild) and check.tool in actor.build.picked("expertise"):
        return (Part(2 * sheet.base.proficiency, "expertise"),)
    return (Part(sheet.base.proficiency, "proficiency"),)


def _at_least(test: D20Test, score: int) -> D20Test:
    if test.total >= score:
        return test
    return replace(test, modifiers=(*test.modifiers, Part(score - test.total, "raised to the score")), total=score)


def _succeeds(test: D20Test | None, dc: int | None) -> bool | None:
    return False if test is None else None if dc is None else test.total >= dc


def _tags(sheet: Sheet, check: Check, ability: Ability) -> Tags:
    own = sheet.skill_tags(check.skill, ability) if check.skill else frozenset((check.kind, ability))
    return own.union(check.against)


def _ability(check: Check) -> Ability:
    if check.kind == "save" and (check.skill or not check.ability):
        raise InvalidError("A saving throw needs an ability, and takes no skill.")
    if check.ability:
        return check.ability
    if check.skill:
        return SRD.skills[check.skill].ability
    raise InvalidError("A check needs a skill or an ability.")
