"""A plain humanoid foe for any challenge rating, for when the story needs someone whom the SRD has no stat block for.

The curves are smoothed from the medians of the SRD's own monsters at each rating. The damage curve alone runs above
the median of their attacks, because this foe has no breath, spells or legendary actions to add to it.
"""

from bisect import bisect_right
from itertools import pairwise, product
from typing import NamedTuple

from lanthorn.errors import InvalidError
from lanthorn.rules.dnd5e.content.bestiary.stat_blocks import proficiency_at, stat_block
from lanthorn.rules.dnd5e.vocabulary.effects import Effect
from lanthorn.rules.dnd5e.vocabulary.records import AttackRule, StatBlock
from lanthorn.rules.srd.records import Damage, Range
from lanthorn.rules.terms import Ability, DamageType, modifier

CHALLENGE_RATINGS = (0, 0.125, 0.25, 0.5, *range(1, 31))

_XP = (
    10, 25, 50, 100, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000,
    15_000, 18_000, 20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000,
    155_000,
)  # fmt: skip


class _Figures(NamedTuple):
    """What is typical at one rating. `damage` is for a round in which every attack hits."""

    armor_class: float
    hit_points: float
    damage: float
    attacks: float
    strength: float
    constitution: float
    mind: float


# A rating between two of these takes the straight line between them.
_CURVES = {
    0: _Figures(11, 3, 2, 1, 10, 10, 10),
    0.125: _Figures(12, 9, 4.5, 1, 12, 11, 10),
    0.25: _Figures(12, 14, 6, 1, 14, 12, 10),
    0.5: _Figures(12, 22, 8, 1, 14, 12, 10),
    1: _Figures(13, 29, 12, 1, 15, 13, 11),
    2: _Figures(13, 46, 18, 2, 16, 14, 11),
    3: _Figures(14, 62, 25, 2, 17, 15, 12),
    5: _Figures(15, 105, 42, 3, 18, 17, 12),
    8: _Figures(16, 142, 62, 3, 20, 18, 14),
    11: _Figures(17, 175, 95, 3, 22, 20, 15),
    13: _Figures(18, 190, 115, 3, 23, 21, 16),
    16: _Figures(19, 230, 150, 3, 24, 22, 16),
    20: _Figures(20, 310, 200, 4, 26, 25, 17),
    24: _Figures(22, 520, 240, 4, 30, 28, 18),
    30: _Figures(25, 676, 300, 5, 30, 30, 18),
}
_RANGED_SHARE = 0.7
_SAVES_FROM: dict[Ability, int] = {"con": 4, "wis": 4, "dex": 7, "cha": 10}
"""The rating from which it is proficient in each saving throw."""
_LEGENDARY_FROM = 13


def xp_for(challenge_rating: float) -> int:
    """The experience that a monster is worth. A rating between two of the SRD's counts as the lower."""
    return _XP[bisect_right(CHALLENGE_RATINGS, challenge_rating) - 1]


def stat_block_for(challenge: float, name: str) -> StatBlock:
    """Make a Medium humanoid of a challenge rating, with a melee attack and a weaker ranged one.

    >>> stat_block_for(2, "Harbour Bravo").hit_points
    46
    """
    if challenge not in CHALLENGE_RATINGS:
        raise InvalidError(f"A challenge rating is 0, 1/8, 1/4, 1/2 or a whole number from 1 to 30, not {challenge}.")
    figures, proficiency = _figures_at(challenge), proficiency_at(challenge)
    attacks, mind = round(figures.attacks), round(figures.mind)
    scores: dict[Ability, int] = {"str": round(figures.strength), "dex": 12, "con": round(figures.constitution)}
    scores |= {"int": mind, "wis": mind, "cha": mind}
    each, added = figures.damage / attacks, modifier(scores["str"])
    bonus = added + proficiency
    melee = AttackRule(
        name="Melee Weapon", bonus=bonus, reach=5, damage=_damage(each, added, "slashing"), tags=("weapon", "str")
    )
    ranged = AttackRule(
        name="Thrown Weapon",
        bonus=bonus,
        range=Range(30, 120),
        damage=_damage(each * _RANGED_SHARE, added, "piercing"),
        tags=("weapon", "str"),
    )
    return StatBlock(
        name=name,
        type="humanoid",
        armor_class=round(figures.armor_class),
        hit_points=round(figures.hit_points),
        scores=scores,
        saves={it: modifier(scores[it]) + proficiency for it, lowest in _SAVES_FROM.items() if challenge >= lowest},
        challenge_rating=challenge,
        xp=xp_for(challenge),
        attacks={"melee-weapon": melee, "thrown-weapon": ranged},
        multiattack=(("melee-weapon",) * attacks, ("thrown-weapon",) * attacks) if attacks > 1 else (),
        features=_legendary_resistance() if challenge >= _LEGENDARY_FROM else {},
    )


def _legendary_resistance() -> dict[str, Effect]:
    """Borrow the dragons' rule, without which one spell would end the fight."""
    rule = stat_block("adult-red-dragon").features["legendary-resistance"]
    return {"legendary-resistance": rule.model_copy(update={"text": "It can turn a failed save into a success."})}


def _figures_at(challenge: float) -> _Figures:
    below, above = next(pair for pair in pairwise(_CURVES) if challenge <= pair[1])
    along = (challenge - below) / (above - below)
    return _Figures(*(low + (high - low) * along for low, high in zip(_CURVES[below], _CURVES[above], strict=True)))


def _damage(average: float, added: int, kind: DamageType) -> tuple[Damage]:
    """Find the fewest dice that, with the modifier added, come within half a point of the average wanted.

    Damage too slight for a d4 is a plain number.
    """
    if average < 2 + added:
        return (Damage(str(max(1, int(average))), kind),)
    throws = ((1, 4), *product(range(1, 13), (6, 8, 10, 12)))
    count, sides = min(throws, key=lambda throw: max(0.5, abs(throw[0] * (throw[1] + 1) / 2 + added - average)))
    return (Damage(f"{count}d{sides}{added:+}" if added else f"{count}d{sides}", kind),)
