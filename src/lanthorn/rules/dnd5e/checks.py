"""Ability checks, saving throws and contests."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.builds import CharacterBuild
from lanthorn.rules.dnd5e.deeds import Deed, Tags
from lanthorn.rules.dnd5e.economy import bill
from lanthorn.rules.dnd5e.events import CheckRolled, D20Test, Noted
from lanthorn.rules.dnd5e.factors import Factors, roll_d20, swayed
from lanthorn.rules.dnd5e.house_rules import bend_d20
from lanthorn.rules.dnd5e.moves import Check
from lanthorn.rules.dnd5e.play import Play
from lanthorn.rules.dnd5e.sheets import Part, Parts, Sheet, total
from lanthorn.rules.dnd5e.sheets.parts import ability_part
from lanthorn.rules.dnd5e.sheets.statistics import is_trained, skill_check
from lanthorn.rules.dnd5e.situation import Situation
from lanthorn.rules.dnd5e.table import Creature
from lanthorn.rules.srd import SRD
from lanthorn.rules.terms import ABILITY_NAMES, Ability


def call_for_check(play: Play, check: Check) -> None:
    """The game master's check or save. An improvised action pays its cost, and its DC is fixed before the roll."""
    actor = play.table.find(check.actor)
    if actor.status == "dead":
        raise IllegalError(f"{actor.name} is dead.")
    label_of(check)
    if check.cost:
        if check.dc is None:
            raise InvalidError("An improvised action needs its `dc` before the roll.")
        play.record(*bill(play.table, actor, check.cost, "improvise"))
    make_check(play, replace(check, actor=actor.id))


def make_check(
    play: Play,
    check: Check,
    deed: Deed | None = None,
    extra: Parts = (),
    cause: str | None = None,
    source: str | None = None,
) -> CheckRolled:
    """Roll it and record it. It succeeds when it meets the DC.

    `deed` is what calls for it, if anything does. Without one, `source` is the creature that set the DC.
    """
    source = deed.source if deed else source
    actor, ability, label = play[check.actor], _ability(check), label_of(check)
    tags = _tags(actor.sheet, check, ability)
    other = play.table.creatures.get(deed.source) if deed else None
    factors = Factors().gather(check.kind, Situation(play.table, actor, other, tags, deed.id if deed else ""))
    for edge, reasons in (("advantage", check.advantage), ("disadvantage", check.disadvantage)):
        for reason in reasons:
            factors.lean(edge, reason)
    if play.table.house_rules and "fail" not in factors.edges:
        bend_d20(play, actor, tags, factors)
    bonus = (*bonus_to(actor.sheet, check), *_tool_bonus(actor, check), *extra)
    test = None if "fail" in factors.edges else roll_d20(play, actor.id, label, bonus, check.dc, factors)
    if test and "strength-as-floor" in actor.sheet.allows and (check.kind, ability) == ("check", "str"):
        test = _at_least(test, actor.sheet.scores["str"])
    success = _succeeds(test, check.dc)
    if success is False:
        margin = test.total - check.dc if test and check.dc else None
        stake = play.fire("would-fail", actor.id, other.id if other else None, tags, deed=deed, margin=margin)
        if test and "reroll" in stake.sways:
            play.record(
                CheckRolled(actor=actor.id, kind=check.kind, label=label, test=test, success=None, source=source)
            )
            test = roll_d20(play, actor.id, label, bonus, check.dc, factors)
        test = test and swayed(test, stake)
        success = "succeed" in stake.sways or _succeeds(test, check.dc)
    cause = cause or (deed.name if deed else None)
    rolled = CheckRolled(
        actor=actor.id, kind=check.kind, label=label, test=test, success=success, cause=cause, source=source
    )
    play.record(rolled)
    factors.spend(play)
    return rolled


def contest(play: Play, actor: str, using: Iterable[str], rival: str, versus: Iterable[str]) -> bool:
    """Whether the actor beats the rival, each with its best. A tie changes nothing, and the helpless cannot resist."""
    if not play[rival].is_able:
        return True
    totals = []
    for who, choices in ((actor, using), (rival, versus)):
        rolled = make_check(play, best_check(play[who].sheet, who, choices))
        totals.append(rolled.test.total if rolled.test else 0)
    play.record(Noted(f"{play[actor if totals[0] > totals[1] else rival].name} wins the contest."))
    return totals[0] > totals[1]


def best_check(sheet: Sheet, actor: str, choices: Iterable[Any], dc: int | None = None) -> Check:
    """The check with whichever of these skills or abilities it is best at."""
    checks = (Check(actor=actor, dc=dc, **{"ability" if each in ABILITY_NAMES else "skill": each}) for each in choices)
    return max(checks, key=lambda check: total(bonus_to(sheet, check)))


def bonus_to(sheet: Sheet, check: Check) -> Parts:
    """What the sheet adds, before any effect's modifier."""
    ability = _ability(check)
    if check.kind == "save":
        return sheet.saves[ability]
    return skill_check(sheet, check.skill, ability) if check.skill else (ability_part(sheet.scores, ability),)


def label_of(check: Check) -> str:
    """Such as `Wisdom (Perception) check` or `Dexterity saving throw`."""
    ability = ABILITY_NAMES[_ability(check)]
    if check.kind == "save":
        return f"{ability} saving throw"
    return f"{ability} ({SRD.skills[check.skill].name}) check" if check.skill else f"{ability} check"


def _tool_bonus(actor: Creature, check: Check) -> Parts:
    """A proficiency bonus is added only once, so a tool adds nothing to a trained skill."""
    sheet = actor.sheet
    if (
        check.kind == "save"
        or check.tool not in sheet.granted("tools")
        or (check.skill and is_trained(sheet, check.skill))
    ):
        return ()
    if isinstance(actor.build, CharacterBuild) and check.tool in actor.build.picked("expertise"):
        return (Part(2 * sheet.basis.proficiency, "expertise"),)
    return (Part(sheet.basis.proficiency, "proficiency"),)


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
