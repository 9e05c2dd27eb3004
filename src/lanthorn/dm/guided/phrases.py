"""The words by which players name things, and how a typed word is compared with them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from pydantic import TypeAdapter
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from lanthorn.documents import read_bundled_yaml
from lanthorn.rules.terms import Condition, Skill
from lanthorn.text import content_stems, stem, words_in

_LONG_WORD = 7
_NEAR_ENOUGH = 86


@dataclass(frozen=True, kw_only=True)
class Phrases:
    """How players put one thing: the verbs that they do it with, other words that pick it out, and whole examples."""

    verbs: str = ""
    words: str = ""
    examples: tuple[str, ...] = ()
    text: str = ""
    """What the adventure or the rules say of it, which a player may describe in place of naming it."""
    replies: tuple[str, ...] = ()
    """For small talk and gestures: what the DM says if someone is there, who is `{name}`."""
    alone: tuple[str, ...] = ()

    @property
    def stems(self) -> frozenset[str]:
        """The stems of all its verbs, words and examples."""
        return stems_of(" ".join((self.verbs, self.words, *self.examples)))


@dataclass(frozen=True, kw_only=True)
class Approach(Phrases):
    """One way of going about something that the adventure did not foresee. Its fields are told in approaches.yaml."""

    label: str
    skill: Skill
    dc: int
    family: str | None = None
    at_someone: bool = False
    spoils: bool = False
    costs: int = 0
    in_a_fight: Condition | None = None
    wins: tuple[str, ...]
    loses: tuple[str, ...]
    success: tuple[str, ...]
    failure: tuple[str, ...]


@cache
def read_data(name: str) -> Any:
    """Give the contents of one of this package's YAML files."""
    return read_bundled_yaml(files(__package__).joinpath(name).read_text("utf-8"))


@cache
def phrases() -> dict[str, Phrases]:
    """Give the phrases of each built-in action, question and remark, by its key."""
    return TypeAdapter(dict[str, Phrases]).validate_python(read_data("phrases.yaml"))


@cache
def approaches() -> dict[str, Approach]:
    """Give every approach, by its id."""
    return TypeAdapter(dict[str, Approach]).validate_python(read_data("approaches.yaml"))


@lru_cache(maxsize=8192)
def stems_of(words: str) -> frozenset[str]:
    """Give the stems of the words that carry meaning."""
    return frozenset(content_stems(words))


@lru_cache(maxsize=1024)
def verb_stems(verbs: str) -> frozenset[str]:
    """Give the stems of some verbs. One with a particle keeps its hyphen, as `back-away` does."""
    return frozenset("-".join(map(stem, verb.split("-"))) for verb in verbs.split())


@cache
def known_verbs() -> frozenset[str]:
    """Give the stem of every verb in the two files."""
    return verb_stems(" ".join(it.verbs for it in (*phrases().values(), *approaches().values())))


def fix_typos(text: str, names: str) -> str:
    """Correct typos in the text to known verbs or words of `names`.

    Two swapped letters always count as a typo. A missing or extra letter counts in a longer word, and a wrong letter in
    a long one.
    """
    verbs = (verb for it in (*phrases().values(), *approaches().values()) for verb in it.verbs.split())
    known = sorted({*words_in(names), *verbs})
    stems = {stem(word) for word in known}

    def mend(typed: str) -> str:
        for word, *_ in process.extract(typed, known, scorer=OSA.distance, score_cutoff=1):
            is_long = len(word) >= (_LONG_WORD if len(word) == len(typed) else _LONG_WORD - 1) and word[0] == typed[0]
            if is_long or sorted(word) == sorted(typed):
                return word
        return typed

    return re.sub(r"\b[a-z]{4,}\b", lambda it: mend(it[0]) if stems_of(it[0]) - stems else it[0], text)


def count_shared(typed: Iterable[str], words: str) -> int:
    """Count the typed stems that are among some words."""
    return len(stems_of(words).intersection(typed))


def says_name(text: str, name: str) -> bool:
    """Say whether the text has a whole name in it, allowing for a typo and for `firebolt` as one word."""
    words, wanted = words_in(text), "".join(words_in(name))
    runs = ("".join(words[at : at + length]) for at in range(len(words)) for length in {1, len(words_in(name))})
    return any(run[:1] == wanted[:1] != "" and fuzz.ratio(run, wanted) >= _NEAR_ENOUGH for run in runs)
