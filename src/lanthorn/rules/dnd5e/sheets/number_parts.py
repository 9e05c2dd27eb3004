"""Helpers for the labelled parts of a 5e number, such as an ability modifier."""

from collections.abc import Mapping

from lanthorn.rules.number_parts import Part, Parts, total
from lanthorn.rules.terms import ABILITY_NAMES, Ability, modifier

__all__ = ["Part", "Parts", "ability_part", "adjust_total", "total"]


def ability_part(scores: Mapping[Ability, int], ability: Ability) -> Part:
    """An ability's modifier, named."""
    return Part(modifier(scores[ability]), ABILITY_NAMES[ability])


def adjust_total(parts: Parts, wanted: int, reason: str) -> Parts:
    """Add one more part, so that the parts total `wanted`."""
    return (*parts, Part(wanted - total(parts), reason))
