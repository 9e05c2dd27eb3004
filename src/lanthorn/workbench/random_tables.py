"""The workbench's random word tables by genre, and the guessing of a game's genre."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Literal

from lanthorn.documents import read_bundled_yaml
from lanthorn.rules.systems.built_in import FIFTH_EDITION
from lanthorn.schema import StrictModel
from lanthorn.text import content_stems
from lanthorn.workbench.generator import GeneratorContext

Words = tuple[str, ...]
Pronoun = Literal["she", "he", "they"]

_FIFTH_EDITION_HINTS = frozenset(content_stems(f"5e dnd dnd5e srd fifth dungeons {FIFTH_EDITION}"))


class Genre(StrictModel):
    """What things are called in one kind of game. `rate` is its currency's units to a gold piece."""

    hints: str
    currency: str
    rate: int
    containers: Words
    coffers: Words
    """What holds more money than a container would."""
    plain: Words
    fine: Words
    things: Words
    supplies: Words
    trades: Words
    shops: Mapping[str, Words]


class LootSource(StrictModel):
    """A kind of place or person that loot comes from. `worth` scales the budget, and `mix` lists line sorts."""

    name: str
    hints: str
    worth: float
    mix: Words
    scenes: Words


class WorkbenchTables(StrictModel):
    """Every table in `random_tables.yaml`."""

    genres: Mapping[str, Genre]
    sources: Mapping[str, LootSource]
    details: Words
    marks: Words
    given_names: Mapping[Pronoun, Words]
    surnames: Words
    looks: Words
    manners: Words
    wants: Words
    secrets: Words
    signs: tuple[Words, Words]
    premises: Words
    oddities: Words
    grounds: Words
    doings: Words
    doings_alone: Words
    weathers: Words


@cache
def load_word_tables() -> WorkbenchTables:
    """The bundled tables."""
    text = files(__package__).joinpath("random_tables.yaml").read_text("utf-8")
    return WorkbenchTables.model_validate(read_bundled_yaml(text))


def genre_of(bench: GeneratorContext, hint: str | None) -> tuple[Genre, bool]:
    """The genre that a hint or else the campaign suggests, and whether the SRD's things belong in it."""
    genres, draft = load_word_tables().genres, bench.draft
    hints_at_fifth = hint and (_FIFTH_EDITION_HINTS.intersection(content_stems(hint)) or "d&d" in hint.casefold())
    if hints_at_fifth or (not hint and draft.is_fifth_edition):
        return genres["fantasy"], True
    said = content_stems(hint or f"{draft.system.name} {draft.campaign.title} {draft.campaign.description}")
    fits = {key: len(set(content_stems(genre.hints)).intersection(said)) for key, genre in genres.items()}
    return genres[max(fits, key=fits.__getitem__)], False


def pick_person(bench: GeneratorContext) -> tuple[str, Pronoun]:
    """Pick a name, and a pronoun that suits it."""
    words = load_word_tables()
    pronoun, given = bench.pick([(pronoun, name) for pronoun, names in words.given_names.items() for name in names])
    return f"{given} {bench.pick(words.surnames)}", pronoun
