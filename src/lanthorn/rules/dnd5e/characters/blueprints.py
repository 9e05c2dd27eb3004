"""Blueprints: characters in the builder, any part of which may be missing until it is turned into a build."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated

from pydantic import Field, StrictInt

from lanthorn.errors import RefusedError
from lanthorn.rules.dnd5e.characters.class_defaults import class_defaults_of
from lanthorn.rules.dnd5e.characters.faults import Fault, raise_faults
from lanthorn.rules.dnd5e.characters.inventory import price_of, with_coins, with_equipped, with_goods
from lanthorn.rules.dnd5e.characters.legality import MOST_OF_AN_ITEM, faults_of, foundation_faults, worn_as
from lanthorn.rules.dnd5e.characters.level_up import XP_FOR_LEVEL
from lanthorn.rules.dnd5e.content.features import background_of
from lanthorn.rules.dnd5e.content.items import item_of
from lanthorn.rules.dnd5e.sheets import sheet_of
from lanthorn.rules.dnd5e.state.builds import CharacterBuild, Level, Method, Scores
from lanthorn.rules.dnd5e.vocabulary.records import HeldHomebrew, Score
from lanthorn.rules.dnd5e.vocabulary.terms import Id, Name
from lanthorn.rules.srd.records import Armor, Weapon
from lanthorn.rules.terms import ABILITY_NAMES, Ability
from lanthorn.schema import StrictModel

Ids = Annotated[tuple[Id, ...], Field(max_length=100)]
Picked = Annotated[Mapping[Id, Ids], Field(max_length=40)]
Quantities = Annotated[Mapping[Id, Annotated[StrictInt, Field(ge=1, le=MOST_OF_AN_ITEM)]], Field(max_length=200)]
Face = Annotated[StrictInt, Field(ge=1, le=12)]


class LevelPicks(StrictModel):
    """What is chosen at one level."""

    picks: Picked = {}
    """The ids of the options picked, by each choice's `key`."""
    hit_die: Face | None = None
    """The face rolled for hit points. Without one, the level gives its fixed value."""


class Blueprint(StrictModel):
    """A character in the making."""

    name: Name = ""
    class_id: Id | None = None
    race_id: Id | None = None
    background_id: Id | None = "acolyte"
    method: Method = "standard-array"
    scores: Mapping[Ability, Score] = {}
    """Before the race's increases."""
    levels: tuple[LevelPicks, ...] = Field(default=(LevelPicks(),), min_length=1, max_length=20)
    kit: Mapping[Id, Id] = Field(default={}, max_length=20)
    """The option taken for each line of the class's starting equipment. A line that is left out takes its first."""
    bought: Quantities | None = None
    """Gear bought with the class's starting coins, in place of the class's and the background's equipment."""
    prepared: Ids = ()
    homebrew: HeldHomebrew | None = None
    """The character's own backgrounds, feats, items and spells, by id."""


def assemble_build(blueprint: Blueprint) -> tuple[CharacterBuild, list[Fault]]:
    """Turn a blueprint into a build as far as it goes, and list the faults that keep it from being legal."""
    build = CharacterBuild(
        class_id=blueprint.class_id or "",
        race_id=blueprint.race_id or "",
        background_id=blueprint.background_id,
        method=blueprint.method,
        scores=Scores(**{str(ability): score for ability, score in blueprint.scores.items()}),
        levels=tuple(Level(dict(level.picks), level.hit_die) for level in blueprint.levels),
        prepared=blueprint.prepared,
        xp=XP_FOR_LEVEL[len(blueprint.levels)],
        homebrew=blueprint.homebrew,
    )
    faults = list(_gaps(blueprint))
    if not any(foundation_faults(build)):
        faults += _kit_faults(blueprint, build)
        try:
            build = _equip_starting_gear(_add_starting_gear(blueprint, build))
        except RefusedError as error:
            faults.append(Fault("Starting equipment", str(error), "kit" if blueprint.bought is None else "bought"))
    is_scored = len(blueprint.scores) == len(ABILITY_NAMES)  # Until then, the missing scores are the only fault.
    return build, faults + [fault for fault in faults_of(build) if is_scored or fault.key != "scores"]


def finish_build(blueprint: Blueprint) -> CharacterBuild:
    """Turn a blueprint into a legal build, or raise an error that names every rule that it breaks."""
    build, faults = assemble_build(blueprint)
    raise_faults(faults)
    return build


def _gaps(blueprint: Blueprint) -> Iterator[Fault]:
    if not blueprint.name.strip():
        yield Fault("Name", "Give the character a name.", "name", owed=True)
    if missing := [name for ability, name in ABILITY_NAMES.items() if ability not in blueprint.scores]:
        yield Fault("Ability scores", f"Give a score for {', '.join(missing)}.", "scores", owed=True)


def _kit_faults(blueprint: Blueprint, build: CharacterBuild) -> Iterator[Fault]:
    if blueprint.kit and blueprint.bought is not None:
        yield Fault("Starting equipment", "Take the class's equipment or buy your own, not both.", "kit")
    offered = {(line.key, option.id) for line in class_defaults_of(build.class_id).kit for option in line.options}
    for key, taken in blueprint.kit.items():
        if (key, taken) not in offered:
            yield Fault("Starting equipment", f"{taken!r} is not among the options.", f"kit.{key}")


def _add_starting_gear(blueprint: Blueprint, build: CharacterBuild) -> CharacterBuild:
    defaults = class_defaults_of(build.class_id)
    if blueprint.bought is not None:
        paid = with_coins(replace(build, copper=defaults.copper), -price_of(build, blueprint.bought))
        return with_goods(paid, blueprint.bought)
    for line in defaults.kit:
        taken = next((option for option in line.options if option.id == blueprint.kit.get(line.key)), line.options[0])
        build = with_goods(build, taken.items)
    if build.background_id:
        background = background_of(build.background_id, build.homebrew)
        build = with_coins(with_goods(build, background.equipment), background.copper)
    return build


def _equip_starting_gear(build: CharacterBuild) -> CharacterBuild:
    """Equip the first weapon and any armour they are trained for. A two-handed weapon leaves the shield off."""
    trained = sheet_of(replace(build, levels=(Level(),), prepared=())).granted("armor")
    items = [item_of(line.item, build.homebrew) for line in build.gear]
    weapon = next((item.base for item in items if isinstance(item.base, Weapon)), None)
    has_free_hand = weapon is None or "two-handed" not in weapon.properties
    for item in items:
        fits = isinstance(item.base, Armor) and item.base.category in trained
        if (weapon and item.base is weapon) or (fits and (has_free_hand or worn_as(item) == "suit")):
            build = with_equipped(build, item.id, equipped=True)
    return build
