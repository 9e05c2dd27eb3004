"""How many fights `balance_encounter` plays in its three seconds: four ready-made heroes against six monsters."""

from benchmarks.support.harness import report
from lanthorn.rules.dnd5e.characters.blueprints import finish_build
from lanthorn.rules.dnd5e.characters.quick_build import quick_build
from lanthorn.rules.dnd5e.state.battlefield import Battlefield
from lanthorn.rules.dnd5e.state.builds import MonsterBuild
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.moves import StartEncounter
from lanthorn.workbench.fight_odds import Simulation, estimate_odds

CLASSES = ("fighter", "cleric", "rogue", "wizard")
FIGHTS = ((1, "goblin"), (3, "orc"), (5, "bugbear"), (9, "ogre"))


def trial(level: int, monster: str) -> Simulation:
    """The two sides in lines, thirty feet apart."""
    heroes = [Creature.fresh(it, it, finish_build(quick_build(it, level=level))) for it in CLASSES]
    foes = [Creature.fresh(f"foe-{number}", f"Foe {number}", MonsterBuild(monster_id=monster)) for number in range(6)]
    squares = [(hero.id, (3, 4 + row)) for row, hero in enumerate(heroes)]
    squares += [(foe.id, (9, 2 * row)) for row, foe in enumerate(foes)]
    table = EngineState({creature.id: creature for creature in (*heroes, *foes)})
    return Simulation(table, StartEncounter(tuple(squares), Battlefield(size=(16, 14))), seed=1, most=5000)


def main() -> None:
    """Print each count beside the target."""
    for level, monster in FIGHTS:
        odds = estimate_odds(trial(level, monster))
        figure = f"{odds.fights} fights of {odds.rounds.value} rounds"
        report(f"Odds at level {level}, against {monster}s", figure, "target 100", met=odds.fights >= 100)


if __name__ == "__main__":
    main()
