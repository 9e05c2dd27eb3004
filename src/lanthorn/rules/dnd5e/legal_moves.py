"""Lists a creature's legal moves, using the same checks that the referee makes."""

from collections.abc import Callable, Iterator, Sequence

from lanthorn.errors import RefusedError
from lanthorn.rules.dnd5e.combat.attack_action import check_attack, check_multiattack
from lanthorn.rules.dnd5e.combat.movement import check_stand, check_walk
from lanthorn.rules.dnd5e.core.action_economy import feet_left, require_turn
from lanthorn.rules.dnd5e.core.costs import price_power
from lanthorn.rules.dnd5e.core.pathfinding import Pathfinder
from lanthorn.rules.dnd5e.magic.spells_and_powers import plan_use
from lanthorn.rules.dnd5e.sheets import UsablePower
from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import nearest_square
from lanthorn.rules.dnd5e.state.moves import Cast, EndTurn, Multiattack, Stand, Strike, TurnMove, Use, Walk
from lanthorn.rules.dnd5e.steps.effects import forms_for
from lanthorn.rules.dnd5e.vocabulary.effects import SaveStep
from lanthorn.rules.dnd5e.vocabulary.steps import TransformStep

_SHAPES_LISTED = 4


def legal_moves(table: EngineState, actor: str) -> list[TurnMove]:
    """Return the actor's legal moves: each square that it can reach, and each of its `legal_actions`."""
    creature = table.find(actor)
    actions = legal_actions(table, creature)
    if table.waiting or table.encounter is None or not table.is_turn_of(creature):
        return actions
    return [
        *actions,
        *(Walk(creature.id, square) for square in reachable_squares(table, creature)),
        EndTurn(creature.id),
    ]


def legal_actions(
    table: EngineState, actor: Creature, wanted: Callable[[UsablePower], bool] = lambda _: True
) -> list[TurnMove]:
    """Each attack, power and spell, in each form and at each single target, from the lowest slot that will do.

    Several targets, higher slots, other shapes and other squares to aim at are for the caller to put together.
    Of the powers, only those `wanted` are tried.
    """
    return [] if table.waiting else [move for move in _candidates(table, actor, wanted) if is_legal(table, move)]


def reachable_squares(table: EngineState, actor: Creature) -> list[Square]:
    """Where the creature whose turn it is could walk to."""
    return Pathfinder(table, actor).reachable(feet_left(table, actor)) if actor.at and table.has_grid else []


def is_legal(table: EngineState, move: TurnMove) -> bool:
    """Whether the referee would accept the move."""
    return refusal_of(table, move) is None


def refusal_of(table: EngineState, move: TurnMove) -> RefusedError | None:
    """Why the referee would refuse the move, if it would."""
    try:
        match move:
            case Strike():
                check_attack(table, move)
            case Use() | Cast():
                plan_use(table, move)
            case Walk():
                check_walk(table, move)
            case Multiattack():
                check_multiattack(table, move)
            case Stand():
                check_stand(table, move)
            case EndTurn():
                require_turn(table, table.find(move.actor))
    except RefusedError as error:
        return error
    return None


def _candidates(table: EngineState, actor: Creature, wanted: Callable[[UsablePower], bool]) -> Iterator[TurnMove]:
    sheet = actor.sheet
    for foe in (each.id for each in (table.fighters() if table.encounter else ()) if each.side != actor.side):
        for attack in sheet.attacks.values():
            yield Strike(actor.id, attack.id, foe)
            yield from [Strike(actor.id, attack.id, foe, off_hand=True)] if "light" in attack.tags else ()
            yield from [Strike(actor.id, attack.id, foe, two_handed=True)] if attack.two_handed_damage else ()
        yield from [Multiattack(actor.id, (foe,))] if sheet.base.multiattack else ()
    for usable in filter(lambda each: wanted(each) and _is_affordable(table, actor, each), sheet.powers.values()):
        amount = 1 if usable.power.takes_amount else None
        yield from (Use(actor.id, usable.id, *aim, amount) for aim in _aims(table, actor, usable))
    for ways in sheet.spells.values():
        if any(_is_affordable(table, actor, way) for way in ways):
            yield from (Cast(actor.id, ways[0].id, *aim) for aim in _aims(table, actor, ways[0]))
    yield Stand(actor.id)


def _is_affordable(table: EngineState, actor: Creature, usable: UsablePower) -> bool:
    try:
        price_power(table, actor, usable, amount=1)
    except RefusedError:
        return False
    return True


def _aims(
    table: EngineState, actor: Creature, usable: UsablePower
) -> Iterator[tuple[tuple[str, ...], Square | None, str | None]]:
    power = usable.power
    others = [each for each in table.creatures.values() if each.at or table.encounter is None]
    aims: list[tuple[tuple[str, ...], Square | None]] = [((), None)]
    if power.area and power.area.shape != "around" and actor.at and table.has_grid:
        aims = [((), nearest_square(it, actor.at)) for it in others if it.id != actor.id and it.status != "dead"]
    elif power.point and actor.at and table.has_grid:
        aims = [((), (actor.at[0] + across, actor.at[1] + down)) for across in (-3, 0, 3) for down in (-3, 0, 3)]
    elif power.range is not None and not power.area and (power.steps or power.options):
        is_hostile = power.is_harmful and not any(isinstance(it, SaveStep) and it.unwilling for it in power.every_step)
        aims = [((each.id,), None) for each in others if not (is_hostile and each.side == actor.side)]
    return ((targets, at, form) for targets, at in aims for form in _forms(table, actor, usable, targets))


def _forms(table: EngineState, actor: Creature, usable: UsablePower, targets: tuple[str, ...]) -> Sequence[str | None]:
    """Of the many shapes that a creature could take, only the weakest for a foe, and the strongest few for a friend."""
    change = next((step for step in usable.power.every_step if isinstance(step, TransformStep)), None)
    if change is None:
        return [*usable.power.options] or [None]
    target = table.creatures[targets[0]] if targets else actor
    shapes = forms_for(change, target, actor.sheet.values)
    return shapes[::-1][:_SHAPES_LISTED] if target.side == actor.side else shapes[:1]
