"""The schema of guards and creature filters: the conditions under which a rule applies."""

from collections.abc import Container
from functools import cached_property

from lanthorn.rules.dnd5e.vocabulary.formulas import Formula
from lanthorn.rules.dnd5e.vocabulary.terms import Circumstance, Feet, Id, Many, Number, Outfit, Status, VocabularyModel
from lanthorn.rules.terms import Condition, CreatureType, DamageType, Size


class Filter(VocabularyModel):
    """A kind of creature. Every field that is given must hold."""

    types: Many[CreatureType] = ()
    not_types: Many[CreatureType] = ()
    status: Many[Status] = ()
    size: Size | None = None
    """This size or smaller."""
    min_size: Size | None = None
    sizes_larger: Number | None = None
    """At most this many sizes larger than the one who asks."""
    max_hp: Formula | None = None
    """This many hit points left, or fewer."""
    health: float | None = None
    """At most this share of its hit points left: 0.5 for half, and 0.999 for any wound at all."""
    max_cr: Formula | float | None = None
    """Given by level, it counts in eighths: `{5: 4, 8: 8}` is 1/2 from level 5, and 1 from level 8."""
    min_int: Number | None = None
    max_int: Number | None = None
    has: Many[Id] = ()
    """Any one of these conditions or lasting effects."""
    lacks: Many[Id] = ()
    has_mine: Many[Id] = ()
    """Any one of these, put there by the one who asks."""
    not_immune: Many[Condition] = ()
    hurt_by: DamageType | None = None
    """It is not immune to this damage."""
    wearing: Many[Outfit] = ()
    not_wearing: Many[Outfit] = ()
    traits: Many[Id] = ()
    """Any one of these features, such as `shapechanger`."""
    not_traits: Many[Id] = ()


class Guard(VocabularyModel):
    """The part of a rule that says when it applies. The other is whomever the bearer is dealing with."""

    when: Many[Many[Circumstance]] = ()
    """All of these hold. Of an inner list, any one is enough."""
    unless: Many[Circumstance] = ()
    named: Many[Id] = ()
    """The attack, spell or feature in play is one of these."""
    after: Many[Circumstance] = ()
    """This turn's Attack action included a weapon with one of these tags."""
    charged: Feet = 0
    """The bearer has come at least this far toward the other this turn."""
    bearer: Filter | None = None
    other: Filter | None = None

    def admits(self, circumstances: Container[str]) -> bool:
        """Whether `when` and `unless` hold."""
        # Plain loops, since every roll comes through here many times.
        for choices in self.when:
            for word in choices:
                if word in circumstances:
                    break
            else:
                return False
        for word in self.unless:  # noqa: SIM110
            if word in circumstances:
                return False
        return True

    @cached_property
    def needs_state(self) -> bool:
        """Whether it asks about creatures or the turn, which a sheet alone cannot answer."""
        return bool(self.after or self.charged or self.bearer or self.other)
