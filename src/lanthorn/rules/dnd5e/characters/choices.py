"""The choices that each level offers. Later ones depend on the picks made in earlier ones, even within a level."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from lanthorn.rules.dnd5e.characters import spell_choices
from lanthorn.rules.dnd5e.characters.options import (
    Choice,
    Option,
    feat_options,
    feature_options,
    record_options,
    spell_options,
    tool_options,
    word_options,
)
from lanthorn.rules.dnd5e.characters.progress import SCORE_CAP, LevelProgress
from lanthorn.rules.dnd5e.characters.spell_choices import cantrip_options
from lanthorn.rules.dnd5e.content.features import feat_of, plain_id
from lanthorn.rules.dnd5e.state.builds import CharacterBuild
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.records import Feature
from lanthorn.rules.terms import ABILITY_NAMES

INCREASE, FEAT = "increase:improvement", "feat:improvement"

_INVOCATION_LEVELS = (2, 2, 5, 7, 9, 12, 15, 18)
_DWARVEN_TOOLS = ("smiths-tools", "brewers-supplies", "masons-tools")
_TERRAINS = ("arctic", "coast", "desert", "forest", "grassland", "mountain", "swamp")
_ENEMIES = (
    "aberrations", "beasts", "celestials", "constructs", "dragons", "elementals", "fey", "fiends", "giants",
    "monstrosities", "oozes", "plants", "undead", "two-humanoid-races",
)  # fmt: skip


def build_at_level(build: CharacterBuild, level: int) -> CharacterBuild:
    """The build with only its first levels."""
    return replace(build, levels=build.levels[:level])


def features_at(class_id: str, level: int) -> list[Feature]:
    """What a class gains at one level."""
    return [feature for feature in SRD.classes[class_id].features if feature.level == level]


def choices_at(build: CharacterBuild, level: int) -> list[Choice]:
    """Every choice of a level that the build has, in the order to make them."""
    return list(choices_of(LevelProgress(build_at_level(build, level))))


def choices_of(at: LevelProgress) -> Iterator[Choice]:
    """Yield the choices of the level in progress, one at a time."""
    gained = features_at(at.character_class.id, at.level)
    if at.level == 1:
        yield from _race_choices(at)
        yield from _starting_choices(at)
    yield from _subclass(at)
    for feature in gained:
        yield from _BY_FEATURE.get(plain_id(feature), _own_options)(at, feature)
    yield from spell_choices.class_spell_choices(at, gained)
    for feature in gained:
        if from_spells := _AFTER_SPELLS.get(plain_id(feature)):
            yield from from_spells(at, feature)
    if at.character_class.id == "warlock":
        yield from _invocations(at)


def _skills(at: LevelProgress, source: str, name: str, count: int, text: str = "") -> Iterator[Choice]:
    return at.offer(f"skill:{source}", name, record_options(SRD.skills.values()), count, text=text)


def _languages(at: LevelProgress, source: str, count: int = 1, *, optional: bool = False) -> Iterator[Choice]:
    name = f"Languages ({source.replace('-', ' ')})"
    return at.offer(f"language:{source}", name, record_options(SRD.languages.values()), count, optional=optional)


def _abilities(at: LevelProgress) -> list[Option]:
    scores, full = at.scores, f"An increase cannot take a score above {SCORE_CAP}."
    return [
        Option(key, name, f"Now {scores[key]}.", barred=full if scores[key] >= SCORE_CAP else None)
        for key, name in ABILITY_NAMES.items()
    ]


def _race_choices(at: LevelProgress) -> Iterator[Choice]:
    race = at.race
    if race.id == "half-elf":
        others = [option for option in _abilities(at) if option.id != "cha"]
        yield from at.offer("increase:half-elf", "Half-elf increases", others, 2, text="Two scores rise by 1 each.")
    if race.id in ("human", "half-elf", "high-elf"):
        yield from _languages(at, race.id)
    for trait in race.traits:
        match trait.id:
            case "skill-versatility":
                yield from _skills(at, race.id, trait.name, 2, trait.text)
            case "tool-proficiency":
                options = record_options(SRD.equipment[tool] for tool in _DWARVEN_TOOLS)
                yield from at.offer("tool:dwarf", trait.name, options, text=trait.text)
            case "high-elf-cantrip":
                yield from at.offer("cantrip:high-elf", trait.name, cantrip_options(at, "wizard"), text=trait.text)
            case "draconic-ancestry":
                options = feature_options(each for each in SRD.traits.values() if each.parent_id == trait.id)
                yield from at.offer(f"option:{trait.id}", trait.name, options, text=trait.text)


def _starting_choices(at: LevelProgress) -> Iterator[Choice]:
    own = at.character_class
    listed = record_options(SRD.skills[skill] for skill in own.skill_options)
    yield from at.offer(f"skill:{own.id}", f"{own.name} skills", listed, own.skill_count)
    if at.background:
        twice = len(at.race.skills.intersection(at.background.skills))
        yield from _skills(at, "background", "Other skills", twice, "Your race and background give the same skill.")
        yield from _languages(at, "background", at.background.languages)
    if own.id == "bard":
        yield from at.offer("tool:bard", "Instruments", tool_options("musical-instrument"), 3)
    if own.id == "monk":
        yield from at.offer("tool:monk", "Tools or an instrument", tool_options("artisans-tools", "musical-instrument"))


def _subclass(at: LevelProgress) -> Iterator[Choice]:
    own = at.character_class
    if at.level == min(feature.level for feature in own.features if feature.subclass_id):
        text = "The SRD has one subclass for each class, and you take it whether or not you pick it."
        yield from at.offer(f"subclass:{own.id}", "Subclass", record_options([own.subclass]), text=text, optional=True)


def _children(parent_id: str) -> list[Feature]:
    return [feature for feature in SRD.features.values() if feature.parent_id == parent_id]


def _own_options(at: LevelProgress, feature: Feature, parent_id: str = "", count: int = 1) -> Iterator[Choice]:
    if (options := _children(parent_id or feature.id)) and feature.id != "eldritch-invocations":
        key = f"option:{plain_id(feature)}"
        yield from at.offer(key, feature.name, feature_options(options), count, text=feature.text)


def _improvement(at: LevelProgress, feature: Feature) -> Iterator[Choice]:
    scores, options = at.scores, []
    for option in feat_options(at.homebrew):
        least = feat_of(option.id, at.homebrew).minimum_scores
        short = [f"{ABILITY_NAMES[ability]} {score}" for ability, score in least.items() if scores[ability] < score]
        options.append(replace(option, barred=f"It needs {' and '.join(short)}.") if short else option)
    yield from at.offer(INCREASE, feature.name, _abilities(at), 2, text=feature.text, repeats=True, instead_of=FEAT)
    text = "You may take a feat in place of the increase."
    yield from at.offer(FEAT, "Feat", options, text=text, instead_of=INCREASE)


def _expertise(at: LevelProgress, feature: Feature) -> Iterator[Choice]:
    options = record_options(skill for skill in SRD.skills.values() if skill.id in at.held["skill"])
    options += record_options(SRD.equipment[tool] for tool in at.character_class.tools)
    yield from at.offer(f"expertise:{feature.class_id}", feature.name, options, 2, text=feature.text)


def _favored_enemy(at: LevelProgress, feature: Feature) -> Iterator[Choice]:
    yield from at.offer("enemy:ranger", "Favored Enemy", word_options(_ENEMIES), text=feature.text)
    yield from _languages(at, "favored-enemy", optional=True)


def _pact_boon(at: LevelProgress, feature: Feature) -> Iterator[Choice]:
    yield from _own_options(at, feature)
    if "pact-of-the-tome" in at.held["option"]:
        tome = SRD.features["pact-of-the-tome"]
        yield from at.offer("cantrip:tome", tome.name, cantrip_options(at, None), 3, text=tome.text)


def _invocations(at: LevelProgress) -> Iterator[Choice]:
    feature, every = SRD.features["eldritch-invocations"], _children("eldritch-invocations")
    if known := [option for option in feature_options(every) if option.id in at.held["option"]]:
        text = "You may give up one invocation, and learn another in its place."
        yield from at.offer("forget:invocation", "Swap an invocation", known, text=text, optional=True)
    count = _INVOCATION_LEVELS.count(at.level) + bool(known and at.picked("forget:invocation"))
    options = [replace(option, barred=_unmet(at, it)) for option, it in zip(feature_options(every), every, strict=True)]
    yield from at.offer("option:invocation", feature.name, options, count, text=feature.text)
    if "book-of-ancient-secrets" in at.picked("option:invocation") and not at.held["ritual"]:
        rituals = spell_options(at.homebrew, lambda _, spell: spell.ritual and spell.level == 1)
        yield from at.offer("ritual:tome", "Book of Ancient Secrets", rituals, 2)


def _unmet(at: LevelProgress, invocation: Feature) -> str | None:
    held = (*at.held["option"], *at.held["cantrip"])
    needs = [f"level {invocation.level}"] if invocation.level > at.level else []
    needs += [(SRD.spells.get(key) or SRD.features[key]).name for key in invocation.requires if key not in held]
    return f"It needs {' and '.join(needs)}." if needs else None


_Offering = Callable[[LevelProgress, Feature], Iterator[Choice]]

_BY_FEATURE: dict[str, _Offering] = {
    "ability-score-improvement": _improvement,
    "additional-fighting-style": lambda at, it: _own_options(at, it, "fighter-fighting-style"),
    "bonus-cantrip": lambda at, it: at.offer("cantrip:land", it.name, cantrip_options(at, "druid"), text=it.text),
    "bonus-proficiencies": lambda at, it: _skills(at, "lore", it.name, 3, it.text),
    "expertise": _expertise,
    "favored-enemy": _favored_enemy,
    "metamagic": lambda at, it: _own_options(at, it, "metamagic-1", 2 if it.id == "metamagic-1" else 1),
    "natural-explorer": lambda at, it: at.offer(
        "terrain:ranger", "Favored terrain", word_options(_TERRAINS), text=it.text
    ),
    "pact-boon": _pact_boon,
}

_AFTER_SPELLS: dict[str, _Offering] = {
    "additional-magical-secrets": spell_choices.magical_secrets,
    "magical-secrets": spell_choices.magical_secrets,
    "mystic-arcanum": spell_choices.mystic_arcanum,
    "signature-spell": spell_choices.signature_spells,
    "spell-mastery": spell_choices.spell_mastery,
}
