"""The attack roll, for weapons and spells alike, and all that follows a hit."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from lanthorn.rules.dnd5e.auras import sheet_in
from lanthorn.rules.dnd5e.battlefield import Cover
from lanthorn.rules.dnd5e.damage import land
from lanthorn.rules.dnd5e.deeds import Deed, Tags
from lanthorn.rules.dnd5e.events import AttackRolled, D20Test, Noted
from lanthorn.rules.dnd5e.factors import Factors, roll_d20, swayed
from lanthorn.rules.dnd5e.grid import cover_between
from lanthorn.rules.dnd5e.house_rules import bend_attack
from lanthorn.rules.dnd5e.play import Play
from lanthorn.rules.dnd5e.sheets import Parts, total
from lanthorn.rules.dnd5e.situation import Situation
from lanthorn.rules.dnd5e.table import Creature, Table
from lanthorn.rules.dnd5e.vocabulary.effects import Steps
from lanthorn.rules.dnd5e.vocabulary.words import Moment

Outcome = Literal["miss", "hit", "critical"]

COVER_BONUS: dict[Cover, int] = {"none": 0, "half": 2, "three-quarters": 5, "total": 5}
"""To armour class and to Dexterity saves."""

_BEYOND_HELP = {1: -100, 20: 100}
_BEFORE_IT_COUNTS: tuple[Moment, ...] = ("would-miss", "would-hit", "would-be-hit")


def attack_factors(table: Table, actor: Creature, target: Creature, tags: Tags, named: str) -> Factors:
    """What bears on an attack, from both sides."""
    factors = Factors().gather("attack", Situation(table, actor, target, tags, named))
    factors.gather("attacked", Situation(table, target, actor, tags, named), "target ")
    if "elusive" in target.sheet.allows and target.is_able:
        factors.edges.pop("advantage", None)
    return factors


def roll_attack(
    play: Play, deed: Deed, target: str, bonus: Parts, leans: Iterable[str] = (), *, ruled: str | None = None
) -> Outcome | None:
    """Roll to hit, unless something stops the attack first. The deed's tags then say how it went."""
    actor = deed.actor
    play.fire("attacks", actor, target, deed.tags, deed=deed)
    stake = play.fire("is-attacked", target, actor, deed.tags, deed=deed)
    if "cancel" in stake.sways or play[actor].status != "up" or play[target].status == "dead":
        return None
    factors = attack_factors(play.table, play[actor], play[target], deed.tags, deed.id)
    for edge, reason in (*stake.sways.items(), *((edge, deed.name) for edge in leans)):
        factors.lean(edge, reason)
    if ruled:
        factors.lean(ruled, "the game master's ruling")
    if play.table.house_rules:
        bend_attack(play, play[actor], play[target], deed.tags, factors)
    if edge := factors.net_edge or "":
        deed.tags |= {edge}
    if stake.decoy is not None:
        _attack_decoy(play, deed, target, roll_d20(play, actor, deed.name, bonus, stake.decoy, factors))
        factors.spend(play)
        play.fire("has-attacked", actor, target, deed.tags, deed=deed)
        return None
    cover = cover_between(play.table, play[actor], play[target])
    test = roll_d20(play, actor, deed.name, bonus, _number_to_hit(play, target, cover), factors)
    test, outcome = _after_reactions(play, deed, target, test, cover)
    if outcome == "hit" and "critical" in factors.edges:
        outcome = "critical"
    if outcome == "critical":
        deed.tags |= {"critical"}
    play.record(
        AttackRolled(
            actor=actor,
            target=target,
            attack=deed.id,
            name=deed.name,
            test=test,
            outcome=outcome,
            is_opportunity="opportunity" in deed.tags,
            cover=None if cover == "none" else cover,
        )
    )
    factors.spend(play)
    return outcome


def follow_through(play: Play, deed: Deed, target: str, outcome: Outcome, steps: Steps) -> None:
    """Add what triggers and the attack's own steps add, land it all as one blow, and let both sides respond."""
    actor = deed.actor
    if outcome != "miss":
        play.fire("hits", actor, target, deed.tags, deed=deed)
    play.run(deed, steps, (target,))
    land(play, deed)
    if outcome != "miss":
        play.fire("has-hit", actor, target, deed.tags, deed=deed)
    play.fire("is-missed" if outcome == "miss" else "is-hit", target, actor, deed.tags, deed=deed)
    play.fire("has-attacked", actor, target, deed.tags, deed=deed)


def _attack_decoy(play: Play, deed: Deed, target: str, test: D20Test) -> None:
    """Whatever becomes of the decoy, the attack has missed its true target."""
    is_hit = _outcome(play, deed, test) != "miss"
    play.record(
        AttackRolled(actor=deed.actor, target=target, attack=deed.id, name=deed.name, test=test, outcome="miss"),
        Noted(f"The attack goes to a double of {play[target].name}, and {'hits' if is_hit else 'misses'} it."),
    )
    if is_hit:
        play.fire("decoy-is-hit", target, deed.actor, deed.tags, deed=deed)


def _after_reactions(play: Play, deed: Deed, target: str, test: D20Test, cover: Cover) -> tuple[D20Test, Outcome]:
    """The attacker may save a miss. Then others may spoil a hit, and last the target."""
    actor, outcome = deed.actor, _outcome(play, deed, test)
    for moment in _BEFORE_IT_COUNTS:
        if (outcome == "miss") != (moment == "would-miss") or not play.is_watched(moment):
            continue
        subject, other = (target, actor) if moment == "would-be-hit" else (actor, target)
        margin = _BEYOND_HELP.get(test.roll.total, test.total - (test.against or 0))
        margin = _BEYOND_HELP[20] if outcome == "critical" else margin
        roll = {"incoming": test.total, "margin": margin, "armor_class": test.against}
        stake = play.fire(moment, subject, other, deed.tags, deed=deed, **roll)
        changed = replace(swayed(test, stake), against=_number_to_hit(play, target, cover))
        if stake.is_settled:
            outcome = "miss" if "cancel" in stake.sways else "hit"
        elif changed != test:
            outcome = _outcome(play, deed, changed)
        test = changed
    return test, outcome


def _number_to_hit(play: Play, target: str, cover: Cover) -> int:
    return sheet_in(play.table, play[target]).armor_class + COVER_BONUS[cover]


def _outcome(play: Play, deed: Deed, test: D20Test) -> Outcome:
    face = test.roll.total
    if face > 15 and face >= 20 - total(play[deed.actor].sheet.bonuses("critical_range", deed.tags, deed.id)):
        return "critical"
    return "miss" if face == 1 or test.total < (test.against or 0) else "hit"
