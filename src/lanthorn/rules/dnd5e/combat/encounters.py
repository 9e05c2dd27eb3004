"""Starts, joins and ends fights (encounters): surprise, the winner and experience."""

from itertools import combinations

from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e import events
from lanthorn.rules.dnd5e.combat.initiative import initiative_rank, order_with, roll_initiative
from lanthorn.rules.dnd5e.combat.turn_order import start_next_turn, takes_turns
from lanthorn.rules.dnd5e.core.conditions import begin_effect, end_effects
from lanthorn.rules.dnd5e.core.durations import pass_time
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events.fights import ROUNDS_AFTER_FIGHT
from lanthorn.rules.dnd5e.state.active_effects import Expiry
from lanthorn.rules.dnd5e.state.builds import CharacterBuild, Gear
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import can_share_space, feet_between, has_room
from lanthorn.rules.dnd5e.state.moves import EndEncounter, JoinEncounter, Side, StartEncounter
from lanthorn.rules.dnd5e.vocabulary.effects import Effect


def start_encounter(resolution: Resolution, move: StartEncounter) -> None:
    """Place everyone, roll initiative and begin the first turn."""
    _check_start(resolution.table, move)
    positions = [(resolution.table.find(name).id, square) for name, square in move.positions]
    surprised = [resolution.table.find(name).id for name in move.surprised]
    initiative = dict.fromkeys((creature for creature, _ in positions), 0)
    if move.roll_initiative:
        initiative = {key: roll_initiative(resolution, key, move.initiative.get(key)) for key in initiative}
        positions.sort(key=lambda placed: initiative_rank(resolution[placed[0]], initiative[placed[0]]), reverse=True)
    resolution.record(events.EncounterStarted(tuple(positions), initiative, move.battlefield))
    for creature in surprised:
        ends = Expiry("end", creature, resolution.table.clock)
        effect = Effect(stops=("actions", "reactions", "movement"))
        begin_effect(resolution, creature, effect, id="surprised", name="surprised", expires=ends)
    for creature in initiative:
        resolution.fire("initiative", creature)
    if move.roll_initiative or not takes_turns(resolution[positions[0][0]]):
        start_next_turn(resolution, -1)


def join_encounter(resolution: Resolution, move: JoinEncounter) -> None:
    """Add a creature to a fight, at the place in the turn order that its initiative gives."""
    creature = resolution.table.find(move.actor)
    if creature.at is not None:
        raise IllegalError(f"{creature.name} is already in the fight.")
    if not has_room(resolution.table, creature, move.at):
        raise IllegalError(f"There is no room for {creature.name} at {list(move.at)}.")
    rolled = roll_initiative(resolution, creature.id, move.initiative)
    order = order_with(resolution.table, creature, rolled)
    resolution.record(events.EncounterJoined(actor=creature.id, at=move.at, initiative=rolled, order=order))


def find_winner(table: EngineState) -> Side | None:
    """Who has won. A fight goes on while both sides have someone standing, and while anyone is still dying."""
    fighters = table.fighters()
    standing = {creature.side for creature in fighters if _is_standing(creature)}
    if len(standing) > 1 or any(creature.status == "dying" for creature in fighters):
        return None
    survivors = standing or {creature.side for creature in fighters}
    return "party" if survivors == {"party"} else "foes"


def end_encounter(resolution: Resolution, move: EndEncounter) -> None:
    """End a fight: share out experience, end grapples and zones, recover missiles, and let a minute pass."""
    present = [resolution[each] for each in resolution.table.fight.order]
    resolution.record(events.EncounterEnded(move.winner))
    if move.winner == "party":
        _award_experience(resolution, present)
    if resolution.table.effects_begun:
        end_effects(resolution, lambda _, active: bool(active.place or active.tether or active.at))
    for creature in present:
        _pick_up_missiles(resolution, creature)
    pass_time(resolution, ROUNDS_AFTER_FIGHT)


def _is_standing(creature: Creature) -> bool:
    return creature.status == "up" and not creature.out and "petrified" not in creature.sheet.states


def _award_experience(resolution: Resolution, present: list[Creature]) -> None:
    """Share XP equally among living characters, for every foe however overcome, unless it was never met."""
    met = (creature for creature in present if not (creature.is_hidden and creature.status == "up"))
    earned = sum(creature.sheet.base.xp for creature in met if creature.side == "foes")
    sharers = [it for it in present if it.side == "party" and it.status != "dead" and it.is_character]
    if not sharers or not (share := earned // len(sharers)):
        return
    for creature in sharers:
        if isinstance(creature.build, CharacterBuild):
            resolution.record(events.ExperienceGained(creature.id, share, creature.build.xp + share))
        else:
            resolution.record(events.Noted(f"{creature.name} earns {share} XP."))


def _pick_up_missiles(resolution: Resolution, creature: Creature) -> None:
    """Recover every thrown weapon, and half of the ammunition."""
    for key, spent in creature.spent.items():
        if (pool := creature.sheet.pools.get(key)) and pool.is_missile:
            resolution.record(events.PoolChanged(creature.id, key, 0))
            if key not in creature.sheet.attacks:
                resolution.record(events.GearChanged(creature.id, Gear(key, max(0, pool.size - spent + spent // 2))))


def _check_start(table: EngineState, move: StartEncounter) -> None:
    if table.encounter:
        raise IllegalError("A fight is already on.")
    placed = [(table.find(name), square) for name, square in move.positions]
    if not placed:
        raise InvalidError("A fight needs someone in it.")
    for creature, square in placed:
        if not move.battlefield.has_room(square, creature.sheet.span):
            raise InvalidError(f"{creature.name} does not fit on the grid at {list(square)}.")
    for (one, here), (other, there) in combinations(placed, 2):
        if one.id == other.id:
            raise InvalidError(f"{one.name} is placed twice.")
        overlaps = move.battlefield.has_grid and not feet_between(here, one.sheet.span, there, other.sheet.span)
        if overlaps and not can_share_space(one, other):
            raise InvalidError(f"{one.name} and {other.name} cannot share a space.")
