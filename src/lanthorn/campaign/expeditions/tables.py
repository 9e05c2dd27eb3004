"""The tables that expeditions are drawn from, and drawing from them."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Literal, TypeVar

from lanthorn.documents import Shape, read_own_yaml
from lanthorn.rules.dice import Dice, shuffled
from lanthorn.rules.dnd5e.combat.terrain import Terrain
from lanthorn.rules.terms import Skill

T = TypeVar("T")

Inn = tuple[str, str]
"""A name and a summary."""

Room = tuple[str, str, Terrain]
"""A name, a summary, and the ground of a fight there."""


class Site(Shape):
    """Somewhere to go, and the monsters that would live there."""

    name: str
    approach: str
    minutes: int
    """How long the walk from the inn takes."""
    masters: tuple[str, ...]
    minions: tuple[str, ...]
    lair: Room
    rooms: tuple[Room, ...]


class Errand(Shape):
    """Something to bring back."""

    prize: str
    ask: str
    found: str
    thanks: str


class Hazard(Shape):
    """Something in the way, which hurts whoever fails at it but lets them by."""

    label: str
    skill: Skill
    solved_by: tuple[str, ...]
    seen: str
    won: str
    lost: str


class Habit(Shape):
    """How the master of a site can be caught out. The last clue is the stray's."""

    truth: str
    clues: tuple[str, str, str]


class Stranger(Shape):
    """Someone for a part that no acquaintance is left to play."""

    name: str
    pronoun: Literal["she", "he", "they"]
    summary: str
    manner: str


class Tables(Shape):
    """All of them."""

    sites: tuple[Site, ...]
    errands: tuple[Errand, ...]
    hazards: tuple[Hazard, ...]
    habits: tuple[Habit, ...]
    strangers: tuple[Stranger, ...]
    inns: tuple[Inn, ...]
    masters: tuple[str, ...]
    potions: Mapping[int, str]
    wonders: Mapping[int, tuple[str, ...]]


@cache
def tables() -> Tables:
    """The bundled tables."""
    return Tables.model_validate(read_own_yaml(files(__package__).joinpath("tables.yaml").read_text("utf-8")))


def at_level(by_lowest_level: Mapping[int, T], level: int) -> T:
    """The entry for a level."""
    return by_lowest_level[max(lowest for lowest in by_lowest_level if lowest <= level)]


def in_rotation(options: Sequence[T], dice: Dice, number: int) -> T:
    """For the same dice, each option comes once before any comes again."""
    return shuffled(options, dice)[number % len(options)]
