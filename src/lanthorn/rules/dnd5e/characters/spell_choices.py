"""The choices of cantrips and spells, and how many may be prepared."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, replace

from lanthorn.rules.dnd5e.characters.options import Choice, Option, spell_options
from lanthorn.rules.dnd5e.characters.progress import LevelProgress
from lanthorn.rules.dnd5e.sheets import sheet_of
from lanthorn.rules.dnd5e.state.builds import CharacterBuild
from lanthorn.rules.dnd5e.vocabulary.records import SpellRule
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.records import ClassLevel, Feature
from lanthorn.rules.terms import modifier

_NO_MAGIC = ClassLevel(slots=(), cantrips_known=0, spells_known=0)
_FIRST_SPELLBOOK = 6
_SECRETS = 2


@dataclass(frozen=True, slots=True)
class Preparation:
    """What a character may prepare. `always` are prepared besides, and do not count."""

    limit: int
    prepared: tuple[str, ...]
    always: tuple[str, ...]
    options: tuple[Option, ...]


def cantrip_options(at: LevelProgress, class_id: str | None) -> list[Option]:
    """Return one class's cantrips as options, or every class's."""
    return spell_options(at.homebrew, lambda _, spell: not spell.level and class_id in (None, *spell.classes))


def class_spell_choices(at: LevelProgress, gained: list[Feature]) -> Iterator[Choice]:
    """What the class's table adds at this level, and the swap that a class with known spells may make."""
    class_id, table = at.character_class.id, at.character_class.levels
    now, before = table[at.level - 1], table[at.level - 2] if at.level > 1 else _NO_MAGIC
    more_cantrips = now.cantrips_known - before.cantrips_known
    yield from at.offer(f"cantrip:{class_id}", "Cantrips", cantrip_options(at, class_id), more_cantrips)
    count = now.spells_known - before.spells_known
    if class_id == "wizard":
        count = _FIRST_SPELLBOOK if at.level == 1 else 2
    elif before.spells_known:
        known = _among(at, at.earlier.picked("spell"))
        text = "You may give up one spell that you know, and learn another in its place."
        yield from at.offer("forget:spell", "Swap a spell", known, text=text, optional=True)
        count += bool(at.picked("forget:spell"))
    if any(feature.id.startswith("magical-secrets") for feature in gained):
        count -= _SECRETS  # The table counts them, and they are a choice of their own.
    name = "Spellbook" if class_id == "wizard" else "Spells known"
    text = "Choose from your class's list, at levels for which you have slots."
    yield from at.offer(f"spell:{class_id}", name, _learnable(at) if count else (), count, text=text)


def magical_secrets(at: LevelProgress, feature: Feature) -> Iterator[Choice]:
    """Offer Magical Secrets: two spells or cantrips from any class."""
    highest = _highest(at.build)
    options = spell_options(at.homebrew, lambda key, spell: spell.level <= highest and key not in at.held["cantrip"])
    yield from at.offer("spell:magical-secrets", feature.name, options, _SECRETS, text=feature.text)


def mystic_arcanum(at: LevelProgress, feature: Feature) -> Iterator[Choice]:
    """Offer Mystic Arcanum: one warlock spell of a level above the pact slots."""
    level = (at.level + 1) // 2
    options = spell_options(at.homebrew, lambda _, spell: spell.level == level and "warlock" in spell.classes)
    yield from at.offer("arcanum:warlock", feature.name, options, text=feature.text)


def spell_mastery(at: LevelProgress, feature: Feature) -> Iterator[Choice]:
    """Offer Spell Mastery: one 1st-level and one 2nd-level spell from the spellbook."""
    for level, rank in ((1, "1st"), (2, "2nd")):
        options = [option for option in _among(at, at.held["spell"]) if option.level == level]
        yield from at.offer(f"mastery:{rank}", f"{feature.name} ({rank})", options, text=feature.text)


def signature_spells(at: LevelProgress, feature: Feature) -> Iterator[Choice]:
    """Offer Signature Spells: two 3rd-level spells from the spellbook."""
    options = [option for option in _among(at, at.held["spell"]) if option.level == 3]
    yield from at.offer("signature:wizard", feature.name, options, 2, text=feature.text)


def prepared_limit(build: CharacterBuild) -> int | None:
    """How many spells may be prepared, or None for a character who prepares nothing."""
    sheet = sheet_of(build)
    if not (sheet.casting and sheet.casting.prepares and _highest(build)):
        return None
    levels = build.level // 2 if build.class_id == "paladin" else build.level
    return max(1, levels + modifier(sheet.scores[sheet.casting.ability]))


def preparation_of(build: CharacterBuild) -> Preparation | None:
    """Return the spells that a character may prepare, or None if they prepare nothing."""
    sheet, limit, highest = sheet_of(build), prepared_limit(build), _highest(build)
    if not (limit and sheet.casting):
        return None
    always, book = sheet.base.always_prepared, sheet.base.known if sheet.casting.prepares == "book" else None

    def can_prepare(key: str, spell: SpellRule) -> bool:
        is_listed = build.class_id in spell.classes if book is None else key in book
        return is_listed and 0 < spell.level <= highest and key not in always

    return Preparation(limit, build.prepared, always, tuple(spell_options(build.homebrew, can_prepare)))


def trim_prepared(build: CharacterBuild) -> CharacterBuild:
    """Drop the prepared spells that are no longer allowed, as after an ability score has fallen."""
    if (rule := preparation_of(build)) is None:
        return replace(build, prepared=())
    allowed = {option.id for option in rule.options}
    return replace(build, prepared=tuple(spell for spell in build.prepared if spell in allowed)[: rule.limit])


def _highest(build: CharacterBuild) -> int:
    return len(SRD.classes[build.class_id].levels[build.level - 1].slots)


def _among(at: LevelProgress, spell_ids: Container[str]) -> list[Option]:
    return spell_options(at.homebrew, lambda key, _: key in spell_ids)


def _learnable(at: LevelProgress) -> list[Option]:
    class_id, highest = at.character_class.id, _highest(at.build)
    patrons = {each.spell_id for each in at.character_class.subclass_spells}
    return spell_options(
        at.homebrew, lambda key, spell: 0 < spell.level <= highest and (class_id in spell.classes or key in patrons)
    )
