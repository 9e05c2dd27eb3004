"""Validates a GM's homebrew stat block, so that a fault shows when it is saved and not in a fight."""

from collections.abc import Iterator

from lanthorn.errors import InvalidError
from lanthorn.rules.dnd5e.content.bestiary.by_challenge import xp_for
from lanthorn.rules.dnd5e.sheets import Sheet, sheet_of
from lanthorn.rules.dnd5e.sheets.usable_powers import SLOT
from lanthorn.rules.dnd5e.state.builds import MonsterBuild
from lanthorn.rules.dnd5e.vocabulary.records import AttackRule, StatBlock
from lanthorn.rules.dnd5e.vocabulary.steps import StrikeStep
from lanthorn.rules.srd.records import Damage

_OTHER_DAMAGE = ("ranged_damage", "two_handed_damage", "half_strength_damage")


def check_stat_block(block: StatBlock) -> None:
    """Refuse a stat block that names an attack, a pool or a spell that does not exist."""
    if faults := list(_faults(block, sheet_of(MonsterBuild(monster_id="own", block=block)))):
        raise InvalidError(" ".join(faults))


def with_default_xp(block: StatBlock) -> StatBlock:
    """A new stat block, with the XP of its challenge rating if it gives a rating and no XP."""
    if block.challenge_rating and "xp" not in block.model_fields_set:
        return block.model_copy(update={"xp": xp_for(block.challenge_rating)})
    return block


def propagate_edits(old: StatBlock, new: StatBlock) -> StatBlock:
    """An edited stat block, in which the numbers that were left alone follow those that they depend on.

    XP follows the challenge rating. An attack's damage at range, in two hands or at half strength follows its damage.
    """
    attacks = {key: _propagate_damage(old.attacks.get(key, it), it) for key, it in new.attacks.items()}
    is_xp_left = new.challenge_rating != old.challenge_rating and (new.xp == old.xp or "xp" not in new.model_fields_set)
    return new.model_copy(update={"attacks": attacks, "xp": xp_for(new.challenge_rating) if is_xp_left else new.xp})


def _propagate_damage(old: AttackRule, new: AttackRule) -> AttackRule:
    if new.damage == old.damage:
        return new
    followed: dict[str, tuple[Damage, ...]] = {}
    for field in _OTHER_DAMAGE:
        if (other := getattr(new, field)) and other == getattr(old, field):
            # A part whose dice are unchanged keeps the dice that it had in the other case.
            dice = {part.dice: twin.dice for part, twin in zip(old.damage, other, strict=False)}
            parts = tuple(Damage(dice.pop(part.dice, part.dice), part.type) for part in new.damage)
            followed[field] = parts + other[len(old.damage) :]
    return new.model_copy(update=followed)


def _faults(block: StatBlock, sheet: Sheet) -> Iterator[str]:
    for entry in dict.fromkeys(each for routine in block.multiattack for each in routine):
        if entry not in sheet.attacks and entry not in sheet.powers:
            yield f"multiattack: there is no attack or action {entry!r}."
    triggers = (usable for candidates in sheet.triggers.values() for usable in candidates)
    for usable in (*sheet.powers.values(), *triggers):
        if usable.spend not in (None, SLOT, *sheet.pools):
            yield f"features.{usable.id}: there is no pool {usable.spend!r} to spend."
        named = (each for step in usable.power.every_step if isinstance(step, StrikeStep) for each in step.strike)
        unknown = (each for each in named if each not in ("melee", "ranged", "any", *sheet.attacks))
        yield from (f"features.{usable.id}: there is no attack {each!r}." for each in unknown)
