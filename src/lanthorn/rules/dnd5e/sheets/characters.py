"""Derives a character's base statistics from their build. Whether it is legal is for `characters/` to say."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from functools import cache
from typing import Any

from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.content.features import (
    background_of,
    effect_of,
    feat_of,
    plain_id,
    plain_name,
    require_record,
)
from lanthorn.rules.dnd5e.content.items import item_of
from lanthorn.rules.dnd5e.content.spells import spell_of
from lanthorn.rules.dnd5e.sheets.base_stats import BaseStats, CarriedItem, SourcedEffect
from lanthorn.rules.dnd5e.state.builds import CharacterBuild
from lanthorn.rules.dnd5e.vocabulary.effects import Effect
from lanthorn.rules.dnd5e.vocabulary.traits import GrantedSpell, Grants
from lanthorn.rules.number_parts import Part, Parts
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.prose import kebab
from lanthorn.rules.srd.records import Armor, CharacterClass, Feature, Race, Record, Trait
from lanthorn.rules.terms import ABILITIES, Ability

LEVELS = range(1, 21)
SCORES = range(1, 31)


def character_base_stats(build: CharacterBuild) -> BaseStats:
    """Gather what class, race, background, picks and gear give."""
    _check_range("A level", build.level, LEVELS)
    character_class = require_record(SRD.classes, build.class_id, "class")
    race = require_record(SRD.races, build.race_id, "race")
    features, gear = features_of(build), tuple(_carried(build))
    extras = list(_feats_and_background(build))
    written = filter(None, map(_borne, features.values()))
    borne = (_training(build, character_class, race), *written, *extras, *_picked_spells(build))
    known = (*(spell for spell, source in build.picks("cantrip") if source != "high-elf"), *build.picked("spell"))
    for spell in (*known, *build.prepared):
        spell_of(spell, build.homebrew)
    fixed = character_class.hit_die // 2 + 1
    return BaseStats(
        description=f"{race.name} {character_class.name.lower()} {build.level}",
        level=build.level,
        proficiency=2 + (build.level - 1) // 4,
        size=race.size,
        type="humanoid",
        scores=_scores(build, race, borne),
        features=features | {each.id: Record(id=each.id, name=each.name, text=each.text) for each in extras},
        borne=(*borne, *_gear_effects(gear)),
        overrides=build.overrides,
        hit_die=character_class.hit_die,
        hit_point_rolls=(character_class.hit_die, *(level.hit_die or fixed for level in build.levels[1:])),
        gear=gear,
        counts_ammunition=build.counts_ammunition,
        slots=character_class.levels[build.level - 1].slots,
        known=known,
        prepared=build.prepared,
        always_prepared=_always_prepared(build, features),
        homebrew=build.homebrew,
    )


def features_of(build: CharacterBuild) -> dict[str, Record]:
    """Class features, traits and chosen options by plain id. One that grows is there as its latest step."""
    gained = (feature for feature in SRD.classes[build.class_id].features if feature.level <= build.level)
    options = (option_of(option, build) for option in build.picked("option"))
    return {plain_id(record): record for record in (*gained, *SRD.races[build.race_id].traits, *options)}


def option_of(option: str, build: CharacterBuild) -> Feature | Trait:
    """An option by either of its ids, so `dueling` is the same whichever class picked it."""
    if option not in _options():
        raise InvalidError(f"The SRD has no option {option!r}.")
    for record in _options()[option]:
        if _is_open_to(record, build):
            return record
    raise IllegalError(f"A level {build.level} {build.race_id} {build.class_id} cannot choose {option}.")


@cache
def _options() -> dict[str, list[Feature | Trait]]:
    found: dict[str, list[Feature | Trait]] = {}
    records: list[Feature | Trait] = [*SRD.features.values(), *SRD.traits.values()]
    for record in records:
        for name in {record.id, plain_id(record)} if record.parent_id else ():
            found.setdefault(name, []).append(record)
    return found


def _is_open_to(option: Feature | Trait, build: CharacterBuild) -> bool:
    if isinstance(option, Trait):
        return any(trait.id == option.parent_id for trait in SRD.races[build.race_id].traits)
    return option.class_id == build.class_id and option.level <= build.level


def _check_range(what: str, number: int, allowed: range) -> None:
    if number not in allowed:
        raise InvalidError(f"{what} runs from {allowed[0]} to {allowed[-1]}, and cannot be {number}.")


def _borne(record: Record) -> SourcedEffect | None:
    effect = effect_of(record)
    return SourcedEffect(plain_id(record), effect.name or plain_name(record), effect, record.text) if effect else None


def _training(build: CharacterBuild, character_class: CharacterClass, race: Race) -> SourcedEffect:
    background = background_of(build.background_id, build.homebrew) if build.background_id else None
    expertise = tuple(each for each in build.picked("expertise") if each not in character_class.tools)
    for skill in (*build.picked("skill"), *expertise):
        require_record(SRD.skills, skill, "skill")
    given: dict[str, Any] = {
        "skills": (*build.picked("skill"), *race.skills, *(background.skills if background else ())),
        "expertise": expertise,
        "saves": character_class.saves,
        "weapons": tuple(character_class.weapon_proficiencies | race.weapon_proficiencies),
        "armor": tuple(character_class.armor_proficiencies),
        "tools": (*character_class.tools, *build.picked("tool"), *(background.tools if background else ())),
        "languages": (*race.languages, *build.picked("language")),
        "speeds": {"walk": race.speed},
    }
    return SourcedEffect("training", race.name, Effect(grants=Grants(**given)))


def _feats_and_background(build: CharacterBuild) -> Iterator[SourcedEffect]:
    for feat_id in build.picked("feat"):
        feat = feat_of(feat_id, build.homebrew)
        yield SourcedEffect(feat_id, feat.name, feat.effect or Effect(narrative=True), feat.text)
    if build.background_id:
        background = background_of(build.background_id, build.homebrew)
        effect = background.effect or Effect(narrative=True)
        yield SourcedEffect(build.background_id, background.name, effect, background.text)


def _picked_spells(build: CharacterBuild) -> Iterator[SourcedEffect]:
    """The chosen spells that are cast apart from the class's usual way."""

    def granting(name: str, spells: list[str], ability: Ability | None = None, **how: Any) -> Iterator[SourcedEffect]:
        slots = {spell: spell_of(spell, build.homebrew).level or None for spell in spells}
        if granted := tuple(GrantedSpell(spell=spell, slot=slot, **how) for spell, slot in slots.items()):
            yield SourcedEffect(f"{kebab(name)}:picked", name, Effect(grants=Grants(spells=granted), ability=ability))

    elven = [spell for spell, source in build.picks("cantrip") if source == "high-elf"]
    yield from granting("High Elf Cantrip", elven, ability="int", uses="at-will")
    yield from granting("Mystic Arcanum", build.picked("arcanum"), uses=1)
    yield from granting("Spell Mastery", [it for it in build.picked("mastery") if it in build.prepared], uses="at-will")
    yield from granting("Signature Spells", build.picked("signature"), uses=1, recharge="short")


def _scores(build: CharacterBuild, race: Race, borne: tuple[SourcedEffect, ...]) -> dict[Ability, Parts]:
    base, increases = asdict(build.scores), Counter(build.picked("increase"))
    bonuses = [(race.name, race.ability_bonuses)]
    bonuses += [(each.name, each.effect.grants.scores) for each in borne if each.effect.grants]
    scores = {}
    for ability in ABILITIES:
        _check_range(f"The {ability} score", base[ability], SCORES)
        added = [Part(given[ability], name) for name, given in bonuses if ability in given and build.method != "final"]
        added += [Part(increases[ability], "chosen increases")] if increases[ability] else []
        scores[ability] = (Part(base[ability], "base"), *added)
    return scores


def _carried(build: CharacterBuild) -> list[CarriedItem]:
    gear = [CarriedItem(item_of(it.item, build.homebrew), it.quantity, it.equipped, it.attuned) for it in build.gear]
    worn = [each.item for each in gear if each.equipped]
    suits = [item.id for item in worn if isinstance(item.base, Armor) and item.base.category != "shield"]
    if len(suits) > 1:
        raise IllegalError(f"Only one suit of armour can be worn, not {' and '.join(suits)}.")
    return gear


def _gear_effects(gear: tuple[CarriedItem, ...]) -> Iterator[SourcedEffect]:
    """Yield gear's effects. Only consumables work unequipped, and an item that needs attunement must have it."""
    for each in gear:
        item, rule = each.item, each.item.rule
        if rule.effect and (rule.consumable or each.equipped) and (each.attuned or not rule.attunement):
            yield SourcedEffect(item.id, item.name, rule.effect, item.text, item=item)


def _always_prepared(build: CharacterBuild, features: dict[str, Record]) -> tuple[str, ...]:
    if build.class_id == "warlock":  # A patron's list only widens what can be learned.
        return ()
    options = {None, *(record.id for record in features.values())}
    granted = (each for each in SRD.classes[build.class_id].subclass_spells if each.level <= build.level)
    return (*(each.spell_id for each in granted if each.option_id in options), *build.picked("signature"))
