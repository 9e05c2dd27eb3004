"""The random tables that expeditions are generated from: sites, errands, hazards, habits and strangers."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Literal, TypeVar

from lanthorn.documents import read_bundled_yaml
from lanthorn.rules.dice import Dice, shuffled
from lanthorn.rules.dnd5e.terrain.keywords import Terrain
from lanthorn.rules.terms import Skill
from lanthorn.schema import StrictModel

T = TypeVar("T")

Inn = tuple[str, str]
"""A name and a summary."""

Room = tuple[str, str, Terrain]
"""A name, a summary, and the ground of a fight there."""


class Site(StrictModel):
    """Somewhere to go, and the monsters that would live there."""

    name: str
    approach: str
    minutes: int
    """How long the walk from the inn takes."""
    masters: tuple[str, ...]
    minions: tuple[str, ...]
    lair: Room
    rooms: tuple[Room, ...]


class Errand(StrictModel):
    """Something to bring back."""

    prize: str
    ask: str
    found: str
    thanks: str


class SiteHazard(StrictModel):
    """Something in the way, which hurts whoever fails at it but lets them by."""

    label: str
    skill: Skill
    solved_by: tuple[str, ...]
    seen: str
    won: str
    lost: str


class Habit(StrictModel):
    """A weakness of a site's master, with three clues to it. The NPC lost at the site gives the last."""

    truth: str
    clues: tuple[str, str, str]


class Stranger(StrictModel):
    """A new NPC, for a role that no acquaintance is left to fill."""

    name: str
    pronoun: Literal["she", "he", "they"]
    summary: str
    manner: str


class ExpeditionTables(StrictModel):
    """The contents of `random_tables.yaml`."""

    sites: tuple[Site, ...]
    errands: tuple[Errand, ...]
    hazards: tuple[SiteHazard, ...]
    habits: tuple[Habit, ...]
    strangers: tuple[Stranger, ...]
    inns: tuple[Inn, ...]
    masters: tuple[str, ...]
    potions: Mapping[int, str]
    wonders: Mapping[int, tuple[str, ...]]


@cache
def load_tables() -> ExpeditionTables:
    """The bundled tables."""
    text = files(__package__).joinpath("random_tables.yaml").read_text("utf-8")
    return ExpeditionTables.model_validate(read_bundled_yaml(text))


def at_level(by_lowest_level: Mapping[int, T], level: int) -> T:
    """The entry for a level."""
    return by_lowest_level[max(lowest for lowest in by_lowest_level if lowest <= level)]


def pick_in_rotation(options: Sequence[T], dice: Dice, number: int) -> T:
    """Pick an option by `number`. With the same dice, each option comes once before any repeats."""
    return shuffled(options, dice)[number % len(options)]
