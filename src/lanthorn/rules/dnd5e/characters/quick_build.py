"""Quick builds: fills in a character's open choices sensibly. The same seed always gives the same character."""

from collections.abc import Iterable
from dataclasses import replace

from lanthorn.rules.dice import Dice, SeededDice, shuffled
from lanthorn.rules.dnd5e.characters.blueprints import Blueprint, LevelPicks, assemble_build
from lanthorn.rules.dnd5e.characters.choices import build_at_level, choices_at
from lanthorn.rules.dnd5e.characters.class_defaults import class_defaults_of
from lanthorn.rules.dnd5e.characters.faults import raise_faults
from lanthorn.rules.dnd5e.characters.legality import STANDARD_ARRAY, foundation_faults, playable_races
from lanthorn.rules.dnd5e.characters.level_up import with_picks
from lanthorn.rules.dnd5e.characters.options import Choice, Option
from lanthorn.rules.dnd5e.characters.progress import SCORE_CAP, LevelProgress
from lanthorn.rules.dnd5e.characters.spell_choices import preparation_of
from lanthorn.rules.dnd5e.content.features import require_record
from lanthorn.rules.dnd5e.state.builds import CharacterBuild
from lanthorn.rules.srd import SRD


def quick_build(class_id: str | None, race_id: str | None = None, level: int = 1, seed: int | None = None) -> Blueprint:
    """A whole character. Without a seed it is the class's ready-made hero, and with one the details vary."""
    subraces = [race.id for race in SRD.races.values() if race_id and race.parent_id == race_id]
    race_id = subraces[0] if len(subraces) == 1 else race_id
    return complete_blueprint(Blueprint(class_id=class_id, race_id=race_id), level, seed)


def complete_blueprint(blueprint: Blueprint, level: int = 1, seed: int | None = None) -> Blueprint:
    """The blueprint at that level or above, with everything that it leaves open filled in."""
    chance = _dice(seed or 0)
    class_id = require_record(SRD.classes, blueprint.class_id or shuffled(SRD.classes, chance)[0], "class").id
    defaults = class_defaults_of(class_id)
    race_id = blueprint.race_id or (defaults.race_id if seed is None else shuffled(playable_races(), chance)[0].id)
    unused = [score for score in STANDARD_ARRAY if score not in blueprint.scores.values()]
    unscored = [ability for ability in defaults.abilities if ability not in blueprint.scores]
    filled = {
        "name": blueprint.name.strip() or defaults.hero,
        "class_id": class_id,
        "levels": (*blueprint.levels, *[LevelPicks()] * (level - len(blueprint.levels))),
        "race_id": race_id,
        "scores": {**blueprint.scores, **dict(zip(unscored, unused, strict=False))},
    }
    build, _ = assemble_build(blueprint := blueprint.model_copy(update=filled))
    raise_faults(foundation_faults(build))
    for each in range(1, build.level + 1):
        build = with_suggestions(build, each, chance)
    levels = tuple(LevelPicks(picks=made.picks, hit_die=made.hit_die) for made in build.levels)
    return blueprint.model_copy(update={"levels": levels, "prepared": fill_prepared(build).prepared})


def with_suggestions(build: CharacterBuild, level: int, chance: Dice | None = None) -> CharacterBuild:
    """Return the build with suggested picks for the choices that one level still owes."""
    chance, seen = chance or _dice(level), set[str]()
    while choice := next((choice for choice in choices_at(build, level) if choice.key not in seen), None):
        seen.add(choice.key)
        is_displaced = choice.kind == "feat" or build.levels[level - 1].picks.get(choice.instead_of or "")
        if not (choice.optional or is_displaced) and len(choice.picked) < choice.count:
            more = _increases(build, level, choice) if choice.kind == "increase" else _favourites(build, choice, chance)
            build = with_picks(build, level, {choice.key: (*choice.picked, *more)[: choice.count]})
    return build


def fill_prepared(build: CharacterBuild, first: Iterable[str] = ()) -> CharacterBuild:
    """The build with as many spells prepared as it may have: any of `first`, and then some of each spell level."""
    if (rule := preparation_of(build)) is None:
        return build
    likes = class_defaults_of(build.class_id).likes
    liked = sorted((option for option in rule.options if option.id in likes), key=lambda it: likes.index(it.id))
    turn = {it.id: sum(other.level == it.level for other in liked[:place]) for place, it in enumerate(liked)}
    wanted = (*build.prepared, *build.picked("mastery"), *first, *sorted(turn, key=turn.__getitem__))
    ranked = dict.fromkeys((*wanted, *(option.id for option in reversed(rule.options))))
    allowed = {option.id for option in rule.options}
    return replace(build, prepared=tuple(spell for spell in ranked if spell in allowed)[: rule.limit])


def _dice(seed: int) -> Dice:
    return SeededDice(str(seed).encode())


def _favourites(build: CharacterBuild, choice: Choice, chance: Dice) -> list[str]:
    likes = class_defaults_of(build.class_id).likes
    options = shuffled((it for it in choice.options if not it.barred and it.id not in choice.picked), chance)

    spoken_for = build.picked(choice.kind)  # By a later choice, for which this one would bar it.

    def rank(option: Option) -> tuple[bool, bool, int, int]:
        is_liked = option.id in likes
        return option.id in spoken_for, not is_liked, -(option.level or 0), likes.index(option.id) if is_liked else 0

    return [option.id for option in sorted(options, key=rank)]


def _increases(build: CharacterBuild, level: int, choice: Choice) -> list[str]:
    scores, offered = LevelProgress(build_at_level(build, level)).scores, {option.id for option in choice.options}
    scores.update(choice.picked)
    most = choice.count if choice.repeats else 1
    return [
        ability
        for ability in class_defaults_of(build.class_id).abilities
        if ability in offered
        for _ in range(min(most - choice.picked.count(ability), SCORE_CAP - scores[ability]))
    ]
