"""Validates a character build, and reports every fault and not only the first."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict

from lanthorn import limits
from lanthorn.errors import RefusedError
from lanthorn.rules.dnd5e.characters.choices import build_at_level, choices_of
from lanthorn.rules.dnd5e.characters.faults import Fault
from lanthorn.rules.dnd5e.characters.options import Choice
from lanthorn.rules.dnd5e.characters.progress import SCORE_CAP, LevelProgress
from lanthorn.rules.dnd5e.characters.spell_choices import preparation_of
from lanthorn.rules.dnd5e.content.features import background_of
from lanthorn.rules.dnd5e.content.items import Item, item_of
from lanthorn.rules.dnd5e.sheets import sheet_of
from lanthorn.rules.dnd5e.sheets.characters import LEVELS
from lanthorn.rules.dnd5e.state.builds import CharacterBuild, Overrides
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.records import Armor, Race
from lanthorn.rules.terms import ABILITIES, ABILITY_NAMES, SKILLS

STANDARD_ARRAY = (15, 14, 13, 12, 10, 8)
POINT_COSTS = {8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 7, 15: 9}
POINTS = 27
ATTUNEMENTS = 3
MOST_OF_AN_ITEM = 100_000

_SCORE_RANGES = {"point-buy": (8, 15), "rolled": (3, 18), "typed": (1, 20), "final": (1, 20)}
_OVERRIDABLE: dict[str, tuple[int, int]] = {
    **dict.fromkeys(map(str, ABILITIES), (1, 30)),
    **dict.fromkeys(("armor_class", "spell_dc", *(f"passive:{skill}" for skill in SKILLS)), (0, 100)),
    **dict.fromkeys(("initiative", "spell_attack", *(f"save:{ability}" for ability in ABILITIES)), (-50, 50)),
    **dict.fromkeys((f"skill:{skill}" for skill in SKILLS), (-50, 50)),
    "max_hp": (1, 100_000),
    "speed": (0, 500),
}


def playable_races() -> list[Race]:
    """Every subrace, and every race that has none."""
    parents = {race.parent_id for race in SRD.races.values()}
    return [race for race in SRD.races.values() if race.id not in parents]


def faults_of(build: CharacterBuild) -> list[Fault]:
    """Return every fault in a build. Choices cannot be judged until the class, race and background are known."""
    plain = [*_score_faults(build), *_amount_faults(build), *_gear_faults(build), *_override_faults(build.overrides)]
    if foundation := list(foundation_faults(build)):
        return foundation + plain
    found = [*_subrace_faults(build), *plain]
    found += [fault for level in range(1, build.level + 1) for fault in level_faults(build, level)]
    try:
        return found + list(_preparation_faults(build))
    except RefusedError as error:
        is_explained = any(not fault.owed for fault in found)
        return found if is_explained else [*found, Fault("The sheet", str(error), "build")]


def foundation_faults(build: CharacterBuild) -> Iterator[Fault]:
    """Yield the faults in class, race, level and background, which must be fixed before any choice is made."""
    for key, given, known in (("class", build.class_id, SRD.classes), ("race", build.race_id, SRD.races)):
        if given not in known:
            message = f"The SRD has no {key} {given!r}." if given else f"Choose a {key}."
            yield Fault(key.capitalize(), message, f"{key}_id", owed=not given)
    if build.level not in LEVELS:
        yield Fault("Levels", f"A level runs from 1 to {LEVELS[-1]}.", "levels")
    try:
        if build.background_id is not None:
            background_of(build.background_id, build.homebrew)
    except RefusedError as error:
        yield Fault("Background", str(error), "background_id")


def level_faults(build: CharacterBuild, level: int) -> Iterator[Fault]:
    """What is wrong with one level, given those before it."""
    at, offered = LevelProgress(build_at_level(build, level)), set()
    for choice in choices_of(at):
        offered.add(choice.key)
        for message, owed in _misses(choice, at):
            yield Fault(choice.name, message, choice.key, level, owed)
    made = build.levels[level - 1]
    for key in (key for key, picked in made.picks.items() if picked and key not in offered):
        yield Fault("Levels", f"Level {level} offers this character no such choice.", key, level)
    sides = at.character_class.hit_die
    if made.hit_die is not None and (level == 1 or not 1 <= made.hit_die <= sides):
        message = "The first level takes the die's maximum." if level == 1 else f"A d{sides} cannot show that face."
        yield Fault("Hit points", message, "hit_die", level)


def _misses(choice: Choice, at: LevelProgress) -> Iterator[tuple[str, bool]]:
    options, count = {option.id: option for option in choice.options}, len(choice.picked)
    for pick, times in Counter(choice.picked).items():
        if (option := options.get(pick)) is None:
            yield f"{pick!r} is not among the options.", False
        elif option.barred:
            yield f"{option.name} cannot be chosen. {option.barred}", False
        elif times > 1 and not choice.repeats:
            yield f"{option.name} can be chosen only once.", False
        elif choice.kind == "increase" and at.scores[pick] + times > SCORE_CAP:
            yield f"An increase cannot take {option.name} above {SCORE_CAP}.", False
    if choice.instead_of and at.picked(choice.instead_of):
        if count and choice.kind == "feat":
            yield "Take the increase or a feat, not both.", False
    elif count > choice.count:
        yield f"Choose {choice.count}, not {count}.", False
    elif count < _owed(choice):
        yield f"Choose {_owed(choice) - count}{' more' if count else ''}.", True


def _owed(choice: Choice) -> int:
    """Return how many picks a choice requires, which is never more than are available.

    With neither an ability increase nor a feat picked, it is the increase that is owed.
    """
    if choice.optional or choice.kind == "feat":
        return 0
    available = sum(not option.barred for option in choice.options)
    return choice.count if choice.repeats and available > 1 else min(choice.count, available)


def _subrace_faults(build: CharacterBuild) -> Iterator[Fault]:
    if subraces := [race.id for race in SRD.races.values() if race.parent_id == build.race_id]:
        yield Fault("Subrace", f"This race needs its subrace: {' or '.join(subraces)}.", "race_id")


def _score_faults(build: CharacterBuild) -> Iterator[Fault]:
    scores = asdict(build.scores)
    if build.method == "standard-array":
        if sorted(scores.values()) != sorted(STANDARD_ARRAY):
            yield Fault("Standard array", f"Use each of {', '.join(map(str, STANDARD_ARRAY))} once.", "scores")
        return
    least, most = _SCORE_RANGES[build.method]
    bonuses = SRD.races[build.race_id].ability_bonuses if build.race_id in SRD.races else {}
    for ability, name in ABILITY_NAMES.items():
        if not least <= scores[ability] <= most:
            yield Fault("Ability scores", f"A {build.method} {name} runs from {least} to {most}.", f"scores.{ability}")
        elif build.method == "typed" and scores[ability] + bonuses.get(ability, 0) > SCORE_CAP:
            yield Fault("Ability scores", f"With the race's increase, {name} passes 20.", f"scores.{ability}")
    if build.method == "point-buy" and (spent := sum(POINT_COSTS.get(it, 0) for it in scores.values())) > POINTS:
        yield Fault("Point buy", f"These scores cost {spent} points, and there are {POINTS}.", "scores")


def _amount_faults(build: CharacterBuild) -> Iterator[Fault]:
    for key, amount in (("xp", build.xp), ("copper", build.copper)):
        if not 0 <= amount <= limits.INTEGER:
            yield Fault("Amounts", f"It runs from 0 to {limits.INTEGER:,}.", key)


def _gear_faults(build: CharacterBuild) -> Iterator[Fault]:
    worn: list[Item] = []
    for line in build.gear:
        try:
            item = item_of(line.item, build.homebrew)
        except RefusedError as error:
            yield Fault("Equipment", str(error), "gear")
            continue
        worn += [item] if line.equipped else []
        if not 1 <= line.quantity <= MOST_OF_AN_ITEM:
            yield Fault("Equipment", f"{item.name}: a quantity runs from 1 to {MOST_OF_AN_ITEM:,}.", "gear")
        if line.attuned and not item.rule.attunement:
            yield Fault("Attunement", f"{item.name} needs no attunement.", "gear")
    if len({line.item for line in build.gear}) < len(build.gear):
        yield Fault("Equipment", "Each item has one line.", "gear")
    for kind, what in (("suit", "suit of armour can be worn"), ("shield", "shield can be held")):
        if len(names := [item.name for item in worn if worn_as(item) == kind]) > 1:
            yield Fault("Armour", f"Only one {what}, not {' and '.join(names)}.", "gear")
    if sum(line.attuned for line in build.gear) > ATTUNEMENTS:
        yield Fault("Attunement", f"Nobody can be attuned to more than {ATTUNEMENTS} items.", "gear")


def worn_as(item: Item) -> str | None:
    """Return `suit` or `shield` for armour. Only one of each can be in use."""
    return ("shield" if item.base.category == "shield" else "suit") if isinstance(item.base, Armor) else None


def _override_faults(overrides: Overrides) -> Iterator[Fault]:
    for key, number in overrides.numbers.items():
        if (allowed := _OVERRIDABLE.get(key)) is None:
            yield Fault("Overrides", f"A sheet has no number {key!r}.", "overrides")
        elif not allowed[0] <= number <= allowed[1]:
            yield Fault("Overrides", f"{key} runs from {allowed[0]} to {allowed[1]}.", "overrides")


def _preparation_faults(build: CharacterBuild) -> Iterator[Fault]:
    sheet = sheet_of(build)
    # A character's own records may name things that do not exist, or hold sums that cannot be done.
    _ = sheet.pools, sheet.spells, sheet.max_hp, sheet.armor_class, sheet.speeds
    rule = preparation_of(build)
    allowed = {option.id for option in rule.options} if rule else set()
    for spell, times in Counter(build.prepared).items():
        if rule and spell in rule.always:
            yield Fault("Preparing spells", f"{spell!r} is always prepared, so leave it out.", "prepared")
        elif spell not in allowed:
            yield Fault("Preparing spells", f"{spell!r} is not a spell that this character can prepare.", "prepared")
        elif times > 1:
            yield Fault("Preparing spells", f"{spell!r} is listed twice.", "prepared")
    if rule and len(build.prepared) > rule.limit:
        yield Fault("Preparing spells", f"At most {rule.limit} can be prepared, not {len(build.prepared)}.", "prepared")
