"""Starts a fight: places monsters and heroes on the battlefield, and brings in reinforcements."""

import hashlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import count, product
from typing import Annotated, Self

from pydantic import Field, StrictBool, StrictInt, model_validator

from lanthorn.commands.combat.resolve import make_move
from lanthorn.commands.draft import Draft
from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.combat.gm_tokens import name_while_hidden
from lanthorn.rules.dnd5e.events import CreatureJoined, GroundChanged
from lanthorn.rules.dnd5e.sheets import sheet_of
from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.battlefield import Battlefield, Light
from lanthorn.rules.dnd5e.state.builds import MonsterBuild, Overrides
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.state.grid import FEET, feet_between
from lanthorn.rules.dnd5e.state.moves import JoinEncounter, Side, StartEncounter
from lanthorn.rules.dnd5e.vocabulary.records import StatBlock
from lanthorn.rules.dnd5e.vocabulary.terms import Id
from lanthorn.rules.srd.prose import kebab
from lanthorn.schema import StrictModel, Title

LONGEST_SIDE = 100
MOST_IN_A_FIGHT = 40

_MARGIN = 3
_EVERYWHERE = (0, 0)

Coordinate = Annotated[StrictInt, Field(ge=0, lt=LONGEST_SIDE)]
Place = tuple[Coordinate, Coordinate]
Places = Annotated[tuple[Place, ...], Field(max_length=2500)]
Length = Annotated[StrictInt, Field(ge=1, le=LONGEST_SIDE)]

Initiative = Annotated[StrictInt, Field(ge=-20, le=100)]
ImageId = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]

Bestiary = Callable[[str], StatBlock | None]
"""Finds a game master's own monster by its id."""


class BattleMap(StrictModel):
    """A battlefield, with each square as `[column, row]`. With no `size` it is large enough for everyone."""

    size: tuple[Length, Length] | None = None
    light: Light = "bright"
    walls: Places = ()
    difficult: Places = ()
    low_obstacles: Places = ()
    """Half cover."""
    high_obstacles: Places = ()
    """Three-quarters cover."""
    has_grid: StrictBool = True
    """Without one, everyone is within reach of everyone, and an area falls on whoever is named."""
    image: ImageId | None = None
    """One of the campaign's map images, which is stretched over the grid."""

    @property
    def battlefield(self) -> Battlefield:
        """The map in the engine's form. Walls and obstacles are dropped if there is no grid."""
        if self.has_grid:
            return Battlefield(**dict(self))
        return Battlefield(light=self.light, has_grid=False, image=self.image)


class Monsters(StrictModel):
    """Some monsters of one kind. Those with no square line up facing the party."""

    monster: Annotated[str, Field(pattern=r"^[a-z0-9_-]+$", max_length=120)]
    """An SRD id such as `giant-rat`, or the id of one of your own."""
    name: Title | None = None
    count: Annotated[StrictInt, Field(ge=1, le=20)] = 1
    at: Places = ()
    hp: Annotated[StrictInt, Field(ge=1, le=100_000)] | None = None
    side: Side = "foes"
    surprised: StrictBool = False
    initiative: Initiative | None = None
    """One number for them all. Without it, each rolls."""
    hidden: StrictBool = False
    """The players do not know of them until they are revealed, or come to blows."""


class NewEncounter(StrictModel):
    """Monsters against the living party."""

    monsters: tuple[Monsters, ...] = Field(min_length=1, max_length=20)
    party_at: Mapping[Id, Place] = {}
    party_initiative: Mapping[Id, Initiative] = {}
    """For those who have rolled their own."""
    party_surprised: StrictBool = False
    feet_apart: Annotated[StrictInt, Field(ge=5, le=300)] = 30
    ground: BattleMap = BattleMap()
    reinforces: StrictBool = False
    """They join the fight that is on."""
    by_hand: StrictBool = False
    """The game master plays the monsters, in place of the tactics, and keeps their numbers from the players."""
    own_dice: StrictBool = False
    """With `by_hand`, each of the monsters' rolls waits for the game master to type in its faces."""

    @model_validator(mode="after")
    def _not_too_many(self) -> Self:
        if sum(each.count for each in self.monsters) > MOST_IN_A_FIGHT:
            raise ValueError(f"a fight has at most {MOST_IN_A_FIGHT} monsters")
        return self


def open_encounter(draft: Draft, request: NewEncounter, bestiary: Bestiary = lambda _: None) -> None:
    """Bring monsters into play and roll initiative."""
    if request.reinforces:
        for creature, at, kind in list(_newcomers(draft, request, bestiary)):
            add_to_fight(draft, creature, at, kind.initiative)
    else:
        make_move(draft, prepare_encounter(draft, request, bestiary))


def prepare_encounter(draft: Draft, request: NewEncounter, bestiary: Bestiary) -> StartEncounter:
    """Bring monsters into play, and give the move that would start their fight."""
    require_no_fight(draft)
    party, newcomers = living_party(draft), list(_newcomers(draft, request, bestiary))
    for field, named in (("party_at", request.party_at), ("party_initiative", request.party_initiative)):
        if strangers := named.keys() - {hero.id for hero in party}:
            raise InvalidError(f"{field}: {min(strangers)!r} is no living hero of this campaign.")
    floor = Placer(request.ground.battlefield)
    wanted = [*((hero, request.party_at.get(hero.id)) for hero in party), *((it, at) for it, at, _ in newcomers)]
    squares = {creature.id: floor.take(creature, at) for creature, at in wanted if at}
    # The hidden line up last and within the same bounds, so that no gap and no wider map shows where they are.
    unplaced = [creature for creature, at in wanted if not at]
    for creature in (creature for creature in unplaced if not creature.is_hidden):
        squares[creature.id] = floor.take_in_line(creature, _column_of(creature, request))
    battlefield = floor.fit_battlefield()
    for creature in (creature for creature in unplaced if creature.is_hidden):
        floor.ground = battlefield
        squares[creature.id] = floor.take_in_line(creature, _column_of(creature, request))
    for creature, _, _ in newcomers:
        draft.stage(CreatureJoined(creature))
    surprised = [hero.id for hero in party if request.party_surprised]
    surprised += [it.id for it, _, of in newcomers if of.surprised]
    positions = tuple((creature.id, squares[creature.id]) for creature, _ in wanted)
    given = {it.id: of.initiative for it, _, of in newcomers if of.initiative is not None}
    initiative = {**request.party_initiative, **given}
    return StartEncounter(positions, battlefield, surprised=tuple(surprised), initiative=initiative)


def _column_of(creature: Creature, request: NewEncounter) -> int:
    return _MARGIN + (request.feet_apart // FEET if creature.side == "foes" else 0)


def add_to_fight(draft: Draft, creature: Creature, at: Square | None = None, initiative: int | None = None) -> None:
    """Bring a creature into play, and into the fight that is on."""
    draft.stage(CreatureJoined(creature))
    join_fight(draft, creature, at, initiative)


def join_fight(draft: Draft, creature: Creature, at: Square | None = None, initiative: int | None = None) -> None:
    """Add a creature that is in play to the fight that is on, at its own side's edge unless told where."""
    floor = Placer(draft.table.fight.battlefield)
    floor.taken = [(other.square, other.sheet.span) for other in draft.table.fighters()]
    width, height = floor.ground.size or (LONGEST_SIDE, LONGEST_SIDE)
    edge = (width - creature.sheet.span if creature.side == "foes" else 0, height // 2)
    square = floor.take(creature, at) if at else floor.take_near(creature, edge)
    make_move(draft, JoinEncounter(creature.id, square, initiative))


def new_monsters(draft: Draft, kind: Monsters, block: StatBlock | None) -> list[Creature]:
    """Bring monsters of one kind into play, each with an id and a name of its own."""
    creatures = [it for it, _, _ in _newcomers(draft, NewEncounter(monsters=(kind,)), lambda _: block)]
    for creature in creatures:
        draft.stage(CreatureJoined(creature))
    return creatures


def redraw(draft: Draft, ground: BattleMap) -> None:
    """Change the map of the fight that is on. Whoever is on it must still have room."""
    table, before = draft.table, draft.table.fight.battlefield
    table.require_no_question()
    if ground.has_grid != before.has_grid:
        raise IllegalError("A fight keeps its grid, or its lack of one, until it ends.")
    after = replace(ground.battlefield, size=ground.battlefield.size or before.size)
    for creature in table.fighters():
        if not after.has_room(creature.square, creature.sheet.span):
            raise IllegalError(f"That would leave no room for {creature.name} at {list(creature.square)}.")
    if after != before:
        draft.stage(GroundChanged(after), "user")


def _newcomers(
    draft: Draft, request: NewEncounter, bestiary: Bestiary
) -> Iterator[tuple[Creature, Square | None, Monsters]]:
    """Yield the requested monsters, each with a unique id, and numbered if its name is taken.

    Visible ones are named and numbered as if there were no hidden ones.
    """
    ids = {*draft.table.creatures, *draft.table.left_hidden, *draft.state.game.npcs.creatures}
    names = {creature.name for creature in draft.table.creatures.values() if not creature.is_hidden}
    taken = {creature.name for creature in draft.table.creatures.values()}
    taken |= {_name_of(kind, bestiary) for kind in request.monsters if not kind.hidden}
    numbers = count(1)
    for kind in request.monsters:
        if len(kind.at) > kind.count:
            raise InvalidError(f"at: there are {len(kind.at)} squares for {kind.count} of {kind.monster}.")
        build = monster_build(kind.monster, kind.hp, bestiary(kind.monster))
        name, stem = _name_of(kind, bestiary), "monster" if build.block else kind.monster
        if kind.name and (request.by_hand or kind.hidden):  # Or its id would tell which stat block it has.
            stem = kebab(kind.name)[:40].strip("-") or "monster"
        for place in range(kind.count):
            endings = _hidden_id_suffixes(draft, stem) if kind.hidden else numbers
            ids.add(creature_id := next(each for ending in endings if (each := f"{stem}-{ending}") not in ids))
            if kind.hidden:
                taken.add(shown := name_while_hidden(name, taken, is_alone=kind.count == 1))
            else:
                numbered = (each for number in count(1) if (each := f"{name} {number}") not in names)
                names.add(shown := name if kind.count == 1 and name not in names else next(numbered))
            creature = Creature.fresh(creature_id, shown, build, kind.side)
            if request.by_hand or kind.hidden:
                creature = creature.replace(
                    veil="presence" if kind.hidden else "numbers",
                    is_npc=not request.by_hand,
                    rolls_own_dice=request.by_hand and request.own_dice,
                )
            yield creature, kind.at[place] if place < len(kind.at) else None, kind


def _name_of(kind: Monsters, bestiary: Bestiary) -> str:
    return kind.name or sheet_of(monster_build(kind.monster, kind.hp, bestiary(kind.monster))).description


def _hidden_id_suffixes(draft: Draft, stem: str) -> Iterator[str]:
    """Yield suffixes for a hidden creature's id that do not reveal how many others there are."""
    for number in count():
        digest = hashlib.sha256(draft.campaign.seed + f"/hidden/{draft.table.clock}/{stem}/{number}".encode())
        yield f"x{digest.hexdigest()[:5]}"


def monster_build(monster: str, hp: int | None = None, block: StatBlock | None = None) -> MonsterBuild:
    """Build a monster, with `hp` in place of its average hit points if that is given."""
    return MonsterBuild(monster_id=monster, block=block, overrides=Overrides(numbers={"max_hp": hp} if hp else {}))


def require_no_fight(draft: Draft) -> None:
    """Refuse to start a fight while another is on."""
    if draft.table.encounter:
        raise IllegalError("A fight is already on.")


def living_party(draft: Draft) -> list[Creature]:
    """Return the party members who can fight, or refuse if none can. An ally such as a mule may stay out."""
    keep_out = [it.id for it in draft.state.party if it.is_ally and not draft.state.will_fight(it.id)]
    if party := [hero for hero in draft.state.party if hero.status != "dead" and hero.id not in keep_out]:
        return party
    raise IllegalError("This campaign has no living hero to fight with.")


class Placer:
    """Assigns squares to creatures as they are placed on a battlefield."""

    def __init__(self, ground: Battlefield) -> None:
        self.ground = ground
        self.taken: list[tuple[Square, int]] = []
        self._hidden: list[tuple[Square, int]] = []

    def take(self, creature: Creature, square: Square) -> Square:
        """Take the requested square. The referee refuses it later if there is no room."""
        self.taken.append((square, creature.sheet.span))
        if creature.is_hidden:
            self._hidden.append(self.taken[-1])
        return square if self.ground.has_grid else _EVERYWHERE

    def take_near(self, creature: Creature, wanted: Square) -> Square:
        """Take the free square nearest to the one wanted."""
        return self._take_best(
            creature, lambda at: (feet_between(at, 1, wanted, 1), abs(at[0] - wanted[0]) + abs(at[1] - wanted[1]))
        )

    def take_in_line(self, creature: Creature, column: int) -> Square:
        """Take the next free square down a column, or beside it."""
        return self._take_best(creature, lambda at: (abs(at[0] - column), (at[1] - _MARGIN) % LONGEST_SIDE))

    def fit_battlefield(self) -> Battlefield:
        """Return the battlefield. One with no size is fitted to everyone, with a margin around what is visible."""
        ground = self.ground
        things = [*self.taken, *((square, 1) for square in (*ground.walls, *ground.rough))]
        extents = [(square, span + (0 if (square, span) in self._hidden else _MARGIN + 2)) for square, span in things]
        width, height = (max(square[axis] + span for square, span in extents) for axis in (0, 1))
        return ground if ground.size or not ground.has_grid else replace(ground, size=(width, height))

    def _take_best(self, creature: Creature, rank: Callable[[Square], tuple[int, int]]) -> Square:
        if not self.ground.has_grid:
            return self.take(creature, _EVERYWHERE)
        (width, height), span = self.ground.size or (LONGEST_SIDE, LONGEST_SIDE), creature.sheet.span
        for square in sorted(product(range(width), range(height)), key=rank):
            if self.ground.has_room(square, span) and all(feet_between(square, span, *other) for other in self.taken):
                return self.take(creature, square)
        raise InvalidError(f"The battlefield has no room for {creature.name}.")
