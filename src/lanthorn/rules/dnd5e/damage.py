"""Rolling damage, and what comes of it: defenses, temporary hit points, dropping and concentration."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from lanthorn.rules.dice import Expression, Roll, critical, roll
from lanthorn.rules.dnd5e.auras import sheet_in
from lanthorn.rules.dnd5e.checks import make_check
from lanthorn.rules.dnd5e.conditions import end_effect
from lanthorn.rules.dnd5e.deeds import Deed, Stake, Tags
from lanthorn.rules.dnd5e.dying import die, drop, hurt_while_down
from lanthorn.rules.dnd5e.events import DamageTaken, HitPointsSet, Wound
from lanthorn.rules.dnd5e.factors import Factors
from lanthorn.rules.dnd5e.house_rules import bend_critical
from lanthorn.rules.dnd5e.moves import Check
from lanthorn.rules.dnd5e.play import Play
from lanthorn.rules.dnd5e.sheets import Parts, Sheet, total
from lanthorn.rules.dnd5e.sheets.parts import Part
from lanthorn.rules.dnd5e.vocabulary.words import Moment
from lanthorn.rules.terms import DamageType

_THROW = re.compile(r"\d+d\d+")


def roll_wound(play: Play, deed: Deed, dice: str, kind: DamageType, reason: str | None = None) -> Wound:
    """One roll of damage. On a critical hit its dice are doubled."""
    thrown, label = critical(dice) if "critical" in deed.tags else dice, f"{reason or deed.name} damage"
    rolled = at_its_highest(thrown) if deed.altered.maximized else play.roll(thrown, deed.actor, label)
    amount = max(0, rolled.total)
    return Wound(type=kind, rolled=amount, amount=amount, roll=rolled, reason=reason)


def roll_main_wound(play: Play, deed: Deed, dice: str, kind: DamageType, bonus: Parts, factors: Factors) -> list[Wound]:
    """The roll that modifiers to damage apply to, and then any dice that they add."""
    parts = (*bonus, *factors.parts)
    notation = with_rerolls(dice, factors)
    expression = critical(notation) if "critical" in deed.tags else notation
    is_highest = "maximum" in factors.edges or deed.altered.maximized
    rolled = at_its_highest(expression) if is_highest else play.roll(expression, deed.actor, f"{deed.name} damage")
    # A die that is taken away, as from a shrunken weapon, comes off the roll and is no wound of its own.
    for reason, less, _ in (each for each in factors.dice if each[1].startswith("-")):
        parts += (Part(play.roll(less, deed.actor, reason).total, f"{reason} ({less})"),)
    amount = max(factors.floor, rolled.total + total(parts))
    wounds = [Wound(type=kind, rolled=amount, amount=amount, roll=rolled, modifiers=parts)]
    wounds += [
        roll_wound(play, deed, more, own or kind, reason) for reason, more, own in factors.dice if more[0] != "-"
    ]
    for reason, share in factors.scales:
        wounds = list(_scaled(wounds, share, reason))
    factors.spend(play)
    return wounds


def with_rerolls(dice: str, factors: Factors) -> str:
    """The dice, with any low face rolled again if the factors say so."""
    return _THROW.sub(rf"\g<0>ro<{factors.reroll + 1}", dice) if factors.reroll else dice


def at_its_highest(dice: str | Expression) -> Roll:
    """What the dice come to when each shows its highest face. None of them is rolled."""
    return roll(dice, _HighestFaces())


class _HighestFaces:
    def draw(self, faces: range) -> int:
        return faces[-1]


def _scaled(wounds: list[Wound], share: float, reason: str) -> Iterator[Wound]:
    so_far = 0
    for wound in wounds:
        earlier, so_far = so_far, so_far + wound.amount
        amount = int(so_far * share) - int(earlier * share)
        modifiers = (*wound.modifiers, Part(amount - wound.amount, reason))
        yield replace(wound, rolled=amount, amount=amount, modifiers=modifiers)


def land(play: Play, deed: Deed) -> None:
    """Deal the damage that a deed has rolled so far."""
    while deed.blows and not deed.holds_blows:
        target = next(iter(deed.blows))
        wounds = deed.blows.pop(target)
        if play.table.house_rules and "critical" in deed.tags:
            wounds = bend_critical(play, wounds)
        deal_damage(play, target, wounds, deed.tags, deed)


def deal_damage(play: Play, target: str, wounds: list[Wound], tags: Tags, deed: Deed | None = None) -> None:
    """One blow: what softens it, then defenses, then temporary hit points, then hit points."""
    if play[target].status == "dead" or (deed and "presence" in play[target].sheet.stops):
        return
    source = deed.source if deed and deed.source in play.table.creatures else None
    tags = tags.union([wound.type for wound in wounds if wound.type])
    incoming = sum([wound.amount for wound in wounds])
    stake = play.fire("would-be-hurt", target, source, tags, deed=deed, incoming=incoming)
    if "cancel" in stake.sways or (before := play[target]).status == "dead":
        return
    taken = tuple(after_defenses(_softened(wounds, stake), sheet_in(play.table, before), tags))
    amount = sum([wound.amount for wound in taken])
    absorbed = min(amount, before.temp_hp)
    hp = before.hp - (amount - absorbed)
    if "sparing" in tags:
        hp = max(hp, min(1, before.hp))
    temp_hp, dealer = before.temp_hp - absorbed, deed.source if deed else None
    play.record(DamageTaken(target=target, wounds=taken, hp=max(0, hp), temp_hp=temp_hp, source=dealer))
    if not amount:
        return
    if before.hp == 0 and "destroying" in tags:
        die(play, target)
    elif before.hp == 0:
        hurt_while_down(play, target, amount, is_critical="critical" in tags)
    elif hp <= 0:
        _run_out(play, target, -hp, amount, tags, source)
    _test_concentration(play, target, amount)
    if play.is_watched("is-hurt"):
        hurt_by = tags - {wound.type for wound in taken} | {
            wound.type for wound in taken if wound.type and wound.amount
        }
        play.fire("is-hurt", target, source, hurt_by, deed=deed, incoming=amount)


def after_defenses(wounds: Iterable[Wound], sheet: Sheet, tags: Tags) -> Iterator[Wound]:
    """Immunity, then resistance, then vulnerability, each on the whole of one type's damage."""
    so_far = Counter[str]()
    for wound in wounds:
        if wound.type is None or wound.type not in sheet.defenses:
            yield wound
            continue
        mundane = "weapon" in tags
        holds = {
            kind
            for kind, it in sheet.defenses[wound.type]
            if not it.bypassed_by or (mundane and tags.isdisjoint(it.bypassed_by))
        }
        earlier, so_far[wound.type] = so_far[wound.type], so_far[wound.type] + wound.amount
        if "immunities" in holds:
            yield replace(wound, amount=0, defenses=(*wound.defenses, "immune"))
            continue
        if "resistances" in holds:
            wound = replace(
                wound, amount=so_far[wound.type] // 2 - earlier // 2, defenses=(*wound.defenses, "resistant")
            )
        if "vulnerabilities" in holds:
            wound = replace(wound, amount=wound.amount * 2, defenses=(*wound.defenses, "vulnerable"))
        yield wound


def _softened(wounds: list[Wound], stake: Stake) -> Iterator[Wound]:
    """What a trigger takes off comes off the first wounds, and halving is of the whole blow."""
    relief, so_far = -total(stake.parts), 0
    for wound in wounds:
        if eased := min(relief, wound.amount):
            relief -= eased
            wound = replace(wound, amount=wound.amount - eased, defenses=(*wound.defenses, "reduced"))
        earlier, so_far = so_far, so_far + wound.amount
        if "halve" in stake.sways:
            wound = replace(wound, amount=so_far // 2 - earlier // 2, defenses=(*wound.defenses, "halved"))
        yield wound


def _run_out(play: Play, target: str, excess: int, amount: int, tags: Tags, source: str | None) -> None:
    """Hit points have reached 0. A borrowed body gives way to the creature's own, which takes what is left over."""
    if worn := play[target].disguise:
        end_effect(play, target, worn)
        hp = play[target].hp - excess
        play.record(HitPointsSet(target, max(0, hp)))
        if hp > 0:
            return
        excess = -hp
    is_overwhelming = play[target].makes_death_saves and excess >= play[target].sheet.max_hp
    moment: Moment = "would-die" if is_overwhelming else "would-drop"
    if "cancel" in play.fire(moment, target, source, tags, incoming=amount).sways:
        play.record(HitPointsSet(target, max(1, play[target].hp)))
        return
    drop(play, target, is_killed=is_overwhelming or "destroying" in tags, is_spared="knock-out" in tags)
    if source and source != target:
        play.fire("fells", source, target, tags)


def _test_concentration(play: Play, target: str, amount: int) -> None:
    if play[target].effects and (hold := play[target].concentration):
        check = Check(actor=target, kind="save", ability="con", dc=max(10, amount // 2), against=("concentration",))
        if not make_check(play, check, cause=f"concentration on {hold.name}").success:
            end_effect(play, target, hold)
