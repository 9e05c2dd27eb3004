"""Builds the engine's state that a scenario starts from."""

from collections.abc import Iterator

from lanthorn.errors import ScenarioError
from lanthorn.rules.dice import GivenDice
from lanthorn.rules.dnd5e.content.spells import spell_of
from lanthorn.rules.dnd5e.referee import resolve_now
from lanthorn.rules.dnd5e.scenarios.format import Scenario, ScenarioActor, StartingValues
from lanthorn.rules.dnd5e.scenarios.srd_names import item_id, option_ids
from lanthorn.rules.dnd5e.sheets.usable_powers import HIT_DICE, slot_id
from lanthorn.rules.dnd5e.state import moves
from lanthorn.rules.dnd5e.state.battlefield import Battlefield
from lanthorn.rules.dnd5e.state.builds import Build, CharacterBuild, MonsterBuild, Overrides, Scores
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState

_LOWEST_ARCANUM = 6


def set_up(scenario: Scenario) -> EngineState:
    """Create the creatures as described. If they have squares, start a fight in the order listed."""
    table = EngineState({name: _creature(name, actor) for name, actor in scenario.creatures.items()})
    for move in _opening_moves(scenario):
        table = resolve_now(table, move, GivenDice([])).table
    return table


def _opening_moves(scenario: Scenario) -> Iterator[moves.Move]:
    actors = scenario.creatures
    for name, actor in actors.items():
        if actor.start.exhaustion:
            yield moves.Correct(target=name, exhaustion=actor.start.exhaustion)
        if actor.start.hp == 0:
            yield moves.Correct(target=name, hp=0)
    positions = tuple((name, actor.at) for name, actor in actors.items() if actor.at)
    if 0 < len(positions) < len(actors):
        raise ScenarioError("Either every creature has `at`, or none does.")
    if positions:
        surprised = tuple(name for name, actor in actors.items() if actor.surprised)
        ground = scenario.battlefield or Battlefield()
        yield moves.StartEncounter(positions, ground, roll_initiative=False, surprised=surprised)
    for name, actor in actors.items():  # Last, because an aura that keeps one off depends on where everyone stands.
        yield from (moves.SetCondition(name, condition, present=True) for condition in actor.start.conditions)


def _creature(name: str, actor: ScenarioActor) -> Creature:
    start, fresh = actor.start, Creature.fresh(name, name, _build(name, actor), actor.side)
    if start.hp is not None and start.hp > fresh.hp:
        raise ScenarioError(f"{name} starts with {start.hp} hit points, above the maximum of {fresh.hp}.")
    return fresh.replace(hp=start.hp or fresh.hp, temp_hp=start.temp_hp, spent=_spent(fresh, start))


def _spent(creature: Creature, start: StartingValues) -> dict[str, int]:
    left = {} if start.hit_dice is None else {HIT_DICE: start.hit_dice}
    if start.slots is not None:
        left |= {slot_id(level): count for level, count in enumerate((*start.slots, *[0] * 9)[:9], 1)}
    return {pool: spent for pool, count in left.items() if (spent := creature.left(pool) - count)}


def _build(name: str, actor: ScenarioActor) -> Build:
    start = actor.start
    numbers = {"armor_class": start.ac, "max_hp": start.max_hp}
    overrides = Overrides(
        numbers={statistic: number for statistic, number in numbers.items() if number is not None},
        resistances=start.resistances,
        vulnerabilities=start.vulnerabilities,
        immunities=start.immunities,
    )
    if actor.monster and actor.model_fields_set <= {"monster", "start", "at", "side", "surprised"}:
        return MonsterBuild(monster_id=actor.monster, overrides=overrides)
    if actor.monster or not actor.class_id:
        raise ScenarioError(f"{name} needs either `class`, or `monster` with only `set` and `at` beside it.")
    return CharacterBuild.freehand(
        actor.class_id,
        level=actor.level,
        race_id=actor.race,
        scores=Scores(**{str(ability): score for ability, score in actor.scores.items()}),
        equipment=map(item_id, actor.equipment),
        overrides=overrides,
        skill=actor.skills,
        expertise=actor.expertise,
        spell=actor.spells,
        option=(key for name in actor.options for key in option_ids(name, actor.class_id, actor.race)),
        feat=actor.feats,
        **_spells_apart(actor),
    )


def _spells_apart(actor: ScenarioActor) -> dict[str, list[str]]:
    """Those of `spells` that can only have come from a high elf's cantrip or a warlock's arcanum."""
    spells = [(each, spell_of(each, None)) for each in actor.spells]
    cantrips = [(key, it) for key, it in spells if not it.level]
    foreign = [key for key, it in cantrips if "wizard" in it.classes and actor.class_id not in it.classes]
    lofty = {it.level: key for key, it in spells if it.level >= _LOWEST_ARCANUM and 2 * it.level - 1 <= actor.level}
    return {
        "cantrip:high-elf": foreign[:1] if actor.race == "high-elf" else [],
        "arcanum": list(lofty.values()) if actor.class_id == "warlock" else [],
    }
