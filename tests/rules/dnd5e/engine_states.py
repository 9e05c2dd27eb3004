"""Small tables for the engine's tests."""

from functools import reduce

from lanthorn.rules.dice import GivenDice
from lanthorn.rules.dnd5e.referee import resolve_now
from lanthorn.rules.dnd5e.state.battlefield import Battlefield
from lanthorn.rules.dnd5e.state.builds import CharacterBuild, MonsterBuild, Scores
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.moves import SetCondition, StartEncounter


def hero(name="Ash", equipment=("longsword",), level=1, class_id="fighter", spells=(), options=(), **scores):
    picks = {"spell": spells, "option": options}
    build = CharacterBuild.freehand(class_id, level=level, equipment=equipment, scores=Scores(**scores), **picks)
    return Creature.fresh(name.lower(), name, build)


def monster(kind, name=None):
    return Creature.fresh((name or kind).lower(), name or kind.title(), MonsterBuild(monster_id=kind))


def seated(*creatures):
    return EngineState({creature.id: creature for creature in creatures})


def folded(table, events):
    return reduce(lambda so_far, event: event.apply(so_far), events, table)


def after(table, move, *faces):
    return resolve_now(table, move, GivenDice(faces)).table


def under(table, name, *conditions):
    return reduce(after, (SetCondition(name, condition, present=True) for condition in conditions), table)


def fight(*placed, **ground):
    """A fight in the order given, from pairs of a creature and its square."""
    positions = tuple((creature.id, square) for creature, square in placed)
    start = StartEncounter(positions, Battlefield(**ground), roll_initiative=False)
    return after(seated(*(creature for creature, _ in placed)), start)
