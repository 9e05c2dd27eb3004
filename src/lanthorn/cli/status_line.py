"""The line that the terminal shows between turns."""

from lanthorn.operations.combat.views import Combatant
from lanthorn.operations.play.scene import Countdown, Scene


def describe_scene(scene: Scene) -> str:
    """Return the status line: the place and time, each creature's state, and the clocks."""
    where = f"Round {scene.fight.round}" if scene.fight else scene.place.name if scene.place else None
    when = None if scene.fight else str(scene.time).capitalize()
    parts = [where, *map(_describe_creature, scene.creatures), *map(_clock, scene.clocks), when]
    return " | ".join(filter(None, parts))


def _clock(clock: Countdown) -> str:
    parts = (clock.name, clock.segments and f"{clock.filled}/{clock.segments}", clock.due and f"by {clock.due}")
    return " ".join(part for part in parts if part)


def _describe_creature(creature: Combatant) -> str:
    lasting = [effect.name for effect in creature.effects if not effect.conditions]
    is_down = creature.out or creature.status != "up"
    states = [creature.out or creature.status] if is_down else [*creature.conditions, *lasting]
    square = f" at {creature.at[0]},{creature.at[1]}" if creature.at and creature.status != "dead" else ""
    return " ".join([f"{creature.name} {creature.hp}/{creature.max_hp} hp{square}", *states])
