"""The response models for creatures and the fight, which every interface shows."""

from typing import Literal, Self

from lanthorn.campaign.visibility import Viewer, can_see_creature, can_see_numbers, table_for
from lanthorn.rules.dnd5e.core.action_economy import can_react, continues_attack_action, feet_left, has_action
from lanthorn.rules.dnd5e.core.auras import conditions_in, sheet_in
from lanthorn.rules.dnd5e.legal_moves import reachable_squares
from lanthorn.rules.dnd5e.sheets import total
from lanthorn.rules.dnd5e.state.active_effects import ActiveEffect, Square
from lanthorn.rules.dnd5e.state.battlefield import Battlefield
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState, MoveQuestion
from lanthorn.rules.dnd5e.state.hidden_creatures import Health, health_of
from lanthorn.rules.dnd5e.state.moves import Side
from lanthorn.rules.dnd5e.vocabulary.terms import Status, ZoneTerrain
from lanthorn.rules.terms import Ability
from lanthorn.schema import ResponseModel


class EffectView(ResponseModel):
    """A condition or an effect, with who put it there and how many rounds it has left."""

    id: str
    name: str
    conditions: list[str]
    source: str | None
    rounds_left: int | None

    @classmethod
    def of(cls, active: ActiveEffect, table: EngineState) -> Self:
        """Build the view of an active effect."""
        left = max(0, active.expires.round - table.clock) if active.expires else None
        conditions = list(active.effect.implies)
        return cls(id=active.id, name=active.name, conditions=conditions, source=active.source, rounds_left=left)


class PoolLeft(ResponseModel):
    """Slots, uses, Hit Dice or missiles."""

    id: str
    name: str
    left: int
    size: int


class Figure(ResponseModel):
    """What anyone who looks at a creature can tell. `at` is its top-left square, and `span` its width in squares."""

    id: str
    name: str
    side: Side
    health: Health
    status: Status
    out: Literal["fled", "surrendered"] | None
    conditions: list[str]
    at: Square | None
    span: int

    @classmethod
    def without_numbers(cls, creature: Creature, table: EngineState) -> "Figure":
        """Build the view of a creature without its numbers."""
        return Figure(
            **{name: getattr(creature, name) for name in ("id", "name", "side", "status", "out", "at")},
            health=health_of(creature),
            conditions=list(conditions_in(table, creature)),
            span=sheet_in(table, creature).span,
        )


class Combatant(Figure):
    """A hero or a foe with its numbers."""

    is_npc: bool
    is_character: bool
    is_on_paper: bool
    is_hidden: bool
    monster_id: str | None
    """Its page in the bestiary."""
    description: str
    hp: int
    max_hp: int
    temp_hp: int
    armor_class: int
    speed: int
    saves: dict[Ability, int]
    effects: list[EffectView]
    concentration: str | None
    exhaustion: int
    pools: list[PoolLeft]
    death_successes: int
    death_failures: int

    @classmethod
    def of(cls, creature: Creature, table: EngineState) -> Self:
        """Build the view of a creature with its numbers."""
        sheet, hold = sheet_in(table, creature), creature.concentration
        effects = (it for it in creature.effects if not it.effect.quiet or it.id in ("dodging", "readied"))
        pools = (it for it in sheet.pools.values() if not it.is_endless)
        flags = ("is_npc", "is_character", "is_on_paper", "is_hidden")
        counts = ("hp", "temp_hp", "exhaustion", "death_successes", "death_failures")
        return cls(
            **dict(Figure.without_numbers(creature, table)),
            **{name: getattr(creature, name) for name in (*flags, *counts)},
            monster_id=None if creature.is_character else getattr(creature.build, "monster_id", None),
            description=sheet.description,
            max_hp=sheet.max_hp,
            armor_class=sheet.armor_class,
            speed=sheet.speed,
            saves={ability: total(parts) for ability, parts in sheet.saves.items()},
            effects=[EffectView.of(active, table) for active in effects if not active.place],
            concentration=hold.name if hold else None,
            pools=[PoolLeft(id=it.id, name=it.name, left=creature.left(it.id), size=it.size) for it in pools],
        )


class ZoneShown(ResponseModel):
    """The squares of a lasting spell."""

    name: str
    source: str | None
    terrain: list[ZoneTerrain]
    squares: list[Square]


class FightView(ResponseModel):
    """A fight. The action `move:COLUMN,ROW` goes to any square in `reachable`."""

    round: int
    turn: str | None
    """Whose turn it is, unless that is a creature which the caller does not know of."""
    order: list[str]
    initiative: dict[str, int]
    size: tuple[int, int] | None
    battlefield: Battlefield
    zones: list[ZoneShown]
    feet_left: int
    has_action: bool
    has_attack: bool
    """Whether an Attack action that has begun has room for another."""
    has_bonus_action: bool
    can_react: list[str]
    reachable: list[Square]
    question: str | None
    waits_for_gm: bool
    """Whether a move has stopped for something that the game master must decide, such as a monster's reaction."""
    glimpsed: list[Figure]
    """Those whose numbers are kept from the caller, and who are therefore not among the `creatures`."""

    @classmethod
    def of(cls, table: EngineState, viewer: Viewer) -> Self:
        """Build the view of a fight from a state already filtered for the viewer. A veiled turn reveals nothing."""
        fight, question = table.fight, _question(table, viewer)
        actor = table.creatures[fight.turn.actor]
        is_open = can_see_numbers(viewer, actor)
        veiled = (each for each in table.creatures.values() if not can_see_numbers(viewer, each))
        placed = ((each.id, active) for each in table.creatures.values() for active in each.effects if active.place)
        return cls(
            round=fight.round,
            turn=actor.id if can_see_creature(viewer, actor) else None,
            order=list(fight.order),
            initiative=dict(fight.initiative),
            size=fight.battlefield.size,
            battlefield=fight.battlefield,
            zones=[
                ZoneShown(name=it.name, source=who, terrain=list(it.effect.terrain), squares=list(it.place))
                for who, it in placed
            ],
            feet_left=feet_left(table, actor) if is_open else 0,
            has_action=is_open and has_action(fight.turn),
            has_attack=is_open and any(continues_attack_action(fight.turn, actor, it) for it in actor.sheet.attacks),
            has_bonus_action=is_open and not fight.turn.bonus_action,
            can_react=[each.id for each in table.fighters() if can_react(table, each)],
            reachable=reachable_squares(table, actor) if is_open and not table.waiting else [],
            question=question.text if question else None,
            waits_for_gm=table.waiting is not None and question is None,
            glimpsed=[Figure.without_numbers(each, table) for each in veiled if not each.is_hidden],
        )


class InPlay(ResponseModel):
    """Who is in play, the fight if one is on, and any question that must be answered before anything else."""

    creatures: list[Combatant]
    fight: FightView | None
    question: MoveQuestion | None

    @classmethod
    def of(cls, table: EngineState, viewer: Viewer) -> "InPlay":
        """Build the view of the creatures, the fight and the question, as far as the viewer may know them."""
        table = table_for(viewer, table)
        return InPlay(
            creatures=[Combatant.of(each, table) for each in table.creatures.values() if can_see_numbers(viewer, each)],
            fight=FightView.of(table, viewer) if table.encounter else None,
            question=_question(table, viewer),
        )


def _question(table: EngineState, viewer: Viewer) -> MoveQuestion | None:
    question = table.waiting.question if table.waiting else None
    return question if question and can_see_numbers(viewer, table.creatures[question.creature]) else None
