"""Reading a monster's attack from its sentence, which is right more often than the source's fields."""

import re
from typing import cast, get_args

from lanthorn.rules.srd.prose import upper_first
from lanthorn.rules.srd.records import Damage, MonsterAttack, Range
from lanthorn.rules.terms import DamageType

_TYPES = "|".join(get_args(DamageType))
# Where the monster may choose between two types, the first is taken.
_DAMAGE = rf"(?P<average>\d+)(?: \((?P<dice>\d+d\d+(?: [+-] \d+)?)\))? (?P<type>{_TYPES})(?: or (?:{_TYPES}))? damage"

_OPENING = re.compile(
    r"(?:Melee|Ranged|Melee or Ranged) (?P<kind>Weapon|Spell) Attack: (?P<bonus>[+-]\d+) to hit(?: \(.*?\))?, "
    r"(?:reach (?P<reach>\d+) ft\.)?(?: or )?(?:range (?P<normal>\d+)(?:/(?P<long>\d+))? ft\.)?, .*?Hit: "
)
_CLAUSES = {
    "base": re.compile(_DAMAGE),
    "ranged": re.compile(rf" in melee or {_DAMAGE} at range"),
    "two_handed": re.compile(rf",? (?:or )?{_DAMAGE} if (?:used|wielded) with two hands(?: to make a melee attack)?"),
    "half_strength": re.compile(rf", or {_DAMAGE} if the swarm has half of its hit points or fewer"),
    "extra": re.compile(rf",? plus {_DAMAGE}(?: \(\w+'s choice\))?"),
}


def parse_attack(text: str) -> MonsterAttack | None:
    """The attack that an action's text describes, or None where it is not an attack roll."""
    opening = _OPENING.match(text)
    if opening is None:
        return None
    rolls, rest = _parse_hit(text[opening.end() :])
    extra = (rolls["extra"],) if "extra" in rolls else ()
    damage = {clause: (roll, *extra) for clause, roll in rolls.items()}
    return MonsterAttack(
        bonus=int(opening["bonus"]),
        is_spell=opening["kind"] == "Spell",
        reach=int(opening["reach"]) if opening["reach"] else None,
        range=Range(int(opening["normal"]), int(opening["long"] or opening["normal"])) if opening["normal"] else None,
        damage=damage.get("base", ()),
        ranged_damage=damage.get("ranged"),
        two_handed_damage=damage.get("two_handed"),
        half_strength_damage=damage.get("half_strength"),
        rider=upper_first(rest.lstrip(",. \n").removeprefix("and ")),
    )


def _parse_hit(text: str) -> tuple[dict[str, Damage], str]:
    """The damage clauses that open the text, which always come in one order, and what follows them."""
    rolls = {}
    for clause, pattern in _CLAUSES.items():
        if found := pattern.match(text):
            dice = (found["dice"] or found["average"]).replace(" ", "")
            rolls[clause] = Damage(dice, cast(DamageType, found["type"]))
            text = text[found.end() :]
    return rolls, text
