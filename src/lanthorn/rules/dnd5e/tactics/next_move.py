"""Chooses an NPC's next move in a fight."""

from collections.abc import Iterator

from lanthorn.rules.dnd5e.core.action_economy import has_action
from lanthorn.rules.dnd5e.core.cover import cover_between
from lanthorn.rules.dnd5e.core.weapons import melee_attacks
from lanthorn.rules.dnd5e.legal_moves import is_legal
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import FEET, distance
from lanthorn.rules.dnd5e.state.moves import EndTurn, Stand, TurnMove, Use, Walk
from lanthorn.rules.dnd5e.tactics.positioning import approach_moves, retreat_moves
from lanthorn.rules.dnd5e.tactics.powers import PowerOption, legendary_move, rank_powers
from lanthorn.rules.dnd5e.tactics.weapons import attack_moves, attacks_left, can_hurt, score_attacking

# A fight that has come to nothing by then never will, and whoever has a turn next gives it up.
_ROUNDS_OF_PATIENCE = 60


def next_move(table: EngineState) -> TurnMove:
    """A legal move for whoever's turn it is. Before that turn ends, it may be another's legendary action."""
    actor = table.creatures[table.fight.turn.actor]
    for move in _preferred_moves(table, actor) if actor.can_act else ():
        if isinstance(move, Walk) or is_legal(table, move):
            return move
    return legendary_move(table) or EndTurn(actor.id)


def _preferred_moves(table: EngineState, actor: Creature) -> Iterator[TurnMove]:
    """Yield the moves that a creature would like to make, best first. Only the walks are known to be legal."""
    left, options = attacks_left(table, actor), rank_powers(table, actor)
    if not (left or options or actor.effects or _has_more_to_do(table, actor)):
        return
    foes = sorted(table.foes_of(actor), key=lambda foe: (not can_hurt(actor, foe), distance(actor, foe), foe.hp))
    if actor.effects:
        yield from _getting_free(table, actor, foes)
    if foes and table.fight.round > _ROUNDS_OF_PATIENCE:
        yield from (Use(actor.id, "flee"), Use(actor.id, "surrender"))
    to_beat = score_attacking(table, actor, foes) if options and left else 0
    yield from (it.move for it in options if not it.is_the_action or it.worth > to_beat)
    if not foes:
        return
    yield from attack_moves(table, actor, foes, left)
    yield from (it.move for it in options if it.is_the_action)
    if left or "dash" in table.fight.turn.marks:
        yield from _with_nothing_in_reach(table, actor, foes, options)


def _has_more_to_do(table: EngineState, actor: Creature) -> bool:
    """With its attacks made, whether it has a Dash to finish or a weapon in its other hand."""
    turn, attacks = table.fight.turn, actor.sheet.attacks.values()
    return "dash" in turn.marks or (not turn.bonus_action and any("light" in it.tags for it in attacks))


def _getting_free(table: EngineState, actor: Creature, foes: list[Creature]) -> Iterator[TurnMove]:
    sheet = actor.sheet
    if "prone" in sheet.states:
        yield Stand(actor.id)
    if "attacking" in sheet.stops:
        yield from retreat_moves(table, actor, foes)
    is_out_of_the_fight = all(distance(actor, foe) > FEET for foe in foes)
    if "restrained" in sheet.states and is_out_of_the_fight and not table.fight.turn.actions:
        yield Use(actor.id, "escape")


def _with_nothing_in_reach(
    table: EngineState, actor: Creature, foes: list[Creature], options: list[PowerOption]
) -> Iterator[TurnMove]:
    """Yield moves for when no foe is in reach: close in, or flee if it has nothing that could harm one."""
    nearest = foes[0]
    is_harmless = not options and not can_hurt(actor, nearest) and not (actor.sheet.spells or actor.spent)
    if is_harmless and actor.sheet.pace:
        yield Use(actor.id, "flee")
        yield from retreat_moves(table, actor, foes)
        return
    reach = min((attack.reach or 0 for attack in melee_attacks(actor)), default=FEET)
    if distance(actor, nearest) > reach or cover_between(table, actor, nearest) == "total":
        yield from approach_moves(table, actor, foes)
    if actor.effects and has_action(table.fight.turn):
        yield Use(actor.id, "escape")
