"""The start of a fight, those who join it, and its end."""

from itertools import combinations

from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.actives import Expiry
from lanthorn.rules.dnd5e.builds import CharacterBuild, Gear
from lanthorn.rules.dnd5e.conditions import begin_effect, end_effects
from lanthorn.rules.dnd5e.durations import pass_time
from lanthorn.rules.dnd5e.events import (
    EncounterEnded,
    EncounterJoined,
    EncounterStarted,
    ExperienceGained,
    GearChanged,
    InitiativeRolled,
    Noted,
    PoolChanged,
)
from lanthorn.rules.dnd5e.events.fights import WINDING_UP
from lanthorn.rules.dnd5e.factors import Factors, roll_d20
from lanthorn.rules.dnd5e.grid import can_share_space, gap, has_room
from lanthorn.rules.dnd5e.moves import EndEncounter, JoinEncounter, Side, StartEncounter
from lanthorn.rules.dnd5e.play import Play
from lanthorn.rules.dnd5e.situation import Situation
from lanthorn.rules.dnd5e.table import Creature, Table
from lanthorn.rules.dnd5e.turns import start_next_turn, takes_turns
from lanthorn.rules.dnd5e.vocabulary.effects import Effect

_INITIATIVE = frozenset(("check", "dex", "initiative"))


def start_encounter(play: Play, move: StartEncounter) -> None:
    """Place everyone, roll initiative and begin the first turn."""
    _check_start(play.table, move)
    positions = [(play.table.find(name).id, square) for name, square in move.positions]
    surprised = [play.table.find(name).id for name in move.surprised]
    initiative = dict.fromkeys((creature for creature, _ in positions), 0)
    if move.roll_initiative:
        initiative = {creature: _initiative(play, creature, move.initiative.get(creature)) for creature in initiative}
        positions.sort(key=lambda placed: _rank(play[placed[0]], initiative[placed[0]]), reverse=True)
    play.record(EncounterStarted(tuple(positions), initiative, move.battlefield))
    for creature in surprised:
        ends = Expiry("end", creature, play.table.clock)
        begin_effect(
            play,
            creature,
            Effect(stops=("actions", "reactions", "movement")),
            id="surprised",
            name="surprised",
            expires=ends,
        )
    for creature in initiative:
        play.fire("initiative", creature)
    if move.roll_initiative or not takes_turns(play[positions[0][0]]):
        start_next_turn(play, -1)


def join_encounter(play: Play, move: JoinEncounter) -> None:
    """A newcomer takes the place in the order that its roll gives."""
    creature = play.table.find(move.actor)
    if creature.at is not None:
        raise IllegalError(f"{creature.name} is already in the fight.")
    if not has_room(play.table, creature, move.at):
        raise IllegalError(f"There is no room for {creature.name} at {list(move.at)}.")
    rolled = _initiative(play, creature.id, move.initiative)
    order = order_with(play.table, creature, rolled)
    play.record(EncounterJoined(actor=creature.id, at=move.at, initiative=rolled, order=order))


def order_with(table: Table, creature: Creature, initiative: int) -> tuple[str, ...]:
    """The order of the fight, with one creature where that initiative puts it."""
    order, rank = [other for other in table.fight.order if other != creature.id], _rank(creature, initiative)
    place = sum(_rank(table.creatures[other], table.fight.initiative[other]) >= rank for other in order)
    return (*order[:place], creature.id, *order[place:])


def winner(table: Table) -> Side | None:
    """Who has won. A fight goes on while both sides have someone standing, and while anyone is still dying."""
    fighters = table.fighters()
    standing = {creature.side for creature in fighters if _is_standing(creature)}
    if len(standing) > 1 or any(creature.status == "dying" for creature in fighters):
        return None
    survivors = standing or {creature.side for creature in fighters}
    return "party" if survivors == {"party"} else "foes"


def end_encounter(play: Play, move: EndEncounter) -> None:
    """Share out experience, let go, pick up missiles, and let a minute pass."""
    present = [play[each] for each in play.table.fight.order]
    play.record(EncounterEnded(move.winner))
    if move.winner == "party":
        _award_experience(play, present)
    if play.table.effects_begun:
        end_effects(play, lambda _, active: bool(active.place or active.tether or active.at))
    for creature in present:
        _pick_up_missiles(play, creature)
    pass_time(play, WINDING_UP)


def _is_standing(creature: Creature) -> bool:
    return creature.status == "up" and not creature.out and "petrified" not in creature.sheet.states


def _award_experience(play: Play, present: list[Creature]) -> None:
    """Every foe counts, however it was overcome, but not one that was never met. The living characters share alike."""
    met = (creature for creature in present if not (creature.is_hidden and creature.status == "up"))
    earned = sum(creature.sheet.basis.xp for creature in met if creature.side == "foes")
    sharers = [
        creature
        for creature in present
        if creature.side == "party" and creature.status != "dead" and creature.is_character
    ]
    if not sharers or not (share := earned // len(sharers)):
        return
    for creature in sharers:
        if isinstance(creature.build, CharacterBuild):
            play.record(ExperienceGained(creature.id, share, creature.build.xp + share))
        else:
            play.record(Noted(f"{creature.name} earns {share} XP."))


def _pick_up_missiles(play: Play, creature: Creature) -> None:
    """Thrown weapons are all found again, and half of the ammunition."""
    for key, spent in creature.spent.items():
        if (pool := creature.sheet.pools.get(key)) and pool.is_missile:
            play.record(PoolChanged(creature.id, key, 0))
            if key not in creature.sheet.attacks:
                play.record(GearChanged(creature.id, Gear(key, max(0, pool.size - spent + spent // 2))))


def _check_start(table: Table, move: StartEncounter) -> None:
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
        overlaps = move.battlefield.has_grid and not gap(here, one.sheet.span, there, other.sheet.span)
        if overlaps and not can_share_space(one, other):
            raise InvalidError(f"{one.name} and {other.name} cannot share a space.")


def _initiative(play: Play, actor: str, given: int | None) -> int:
    if given is not None:
        return given
    factors = Factors().gather("check", Situation(play.table, play[actor], tags=_INITIATIVE))
    test = roll_d20(play, actor, "initiative", play[actor].sheet.initiative, None, factors)
    play.record(InitiativeRolled(actor, test))
    factors.spend(play)
    return test.total


def _rank(creature: Creature, initiative: int) -> tuple[int, int, bool]:
    """Ties go to the higher Dexterity, then to the party, then to whoever was listed first."""
    return initiative, creature.sheet.scores["dex"], creature.side == "party"
