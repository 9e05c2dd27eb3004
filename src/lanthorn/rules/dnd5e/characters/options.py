"""A character-building choice, and the lists of options for it: skills, tools, feats and spells."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from lanthorn.rules.dnd5e.content.features import feat_of, plain_id, plain_name
from lanthorn.rules.dnd5e.content.spells import spell_of
from lanthorn.rules.dnd5e.state.builds import Pick
from lanthorn.rules.dnd5e.vocabulary.records import Homebrew, SpellRule
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.records import Record

Picks = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class Option:
    """Something that can be picked, unless `barred` says why not. `level` is a spell's."""

    id: str
    name: str
    text: str = ""
    level: int | None = None
    barred: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Choice:
    """Pick `count` options under `key`. None are owed if it is `optional`, or if the choice `instead_of` is made."""

    key: str
    kind: Pick
    name: str
    text: str
    count: int
    options: tuple[Option, ...]
    picked: tuple[str, ...]
    optional: bool = False
    repeats: bool = False
    instead_of: str | None = None


def record_options(records: Iterable[Record]) -> list[Option]:
    """Make options from SRD records, such as skills, languages and tools."""
    return [Option(record.id, record.name, record.text) for record in records]


def feature_options(records: Iterable[Record]) -> list[Option]:
    """Make options from features and traits, named as players name them."""
    return [Option(plain_id(record), plain_name(record), record.text) for record in records]


def word_options(words: Iterable[str]) -> list[Option]:
    """Options that are no more than their names."""
    return [Option(word, word.replace("-", " ").capitalize()) for word in words]


def tool_options(*groups: str) -> list[Option]:
    """The tools in those groups."""
    return record_options(item for item in SRD.equipment.values() if item.group in groups)


def feat_options(homebrew: Homebrew | None) -> list[Option]:
    """The SRD's feats and a character's own."""
    found = {key: feat_of(key, homebrew) for key in (*SRD.feats, *(homebrew.feats if homebrew else ()))}
    return [Option(key, feat.name, feat.text) for key, feat in found.items()]


def spell_options(homebrew: Homebrew | None, wanted: Callable[[str, SpellRule], bool]) -> list[Option]:
    """The wanted spells by level, from the SRD and from a character's own."""
    own = {key: (spell, spell_option(key, homebrew)) for key, spell in homebrew.spells.items()} if homebrew else {}
    found = (option for key, (spell, option) in (_srd_spells() | own).items() if wanted(key, spell))
    return sorted(found, key=lambda option: option.level or 0)


def spell_option(spell_id: str, homebrew: Homebrew | None) -> Option:
    """Make the option for one spell."""
    spell = spell_of(spell_id, homebrew)
    return Option(spell_id, spell.name, spell.text, spell.level)


@cache
def _srd_spells() -> dict[str, tuple[SpellRule, Option]]:
    return {key: (spell_of(key), spell_option(key, None)) for key in SRD.spells}
