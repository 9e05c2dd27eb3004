"""Choosing among spells, features and a monster's special actions."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from lanthorn.errors import RefusedError
from lanthorn.rules.dnd5e.core.action_economy import has_action
from lanthorn.rules.dnd5e.core.areas import squares_in
from lanthorn.rules.dnd5e.core.costs import price_power
from lanthorn.rules.dnd5e.core.guards import passes_filter
from lanthorn.rules.dnd5e.legal_moves import is_legal
from lanthorn.rules.dnd5e.magic.targeting import in_area, is_affected
from lanthorn.rules.dnd5e.sheets import Sheet, UsablePower
from lanthorn.rules.dnd5e.sheets.usable_powers import LEGENDARY_ACTIONS, SLOT
from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import FEET, distance, feet_between, is_within, nearest_square
from lanthorn.rules.dnd5e.state.moves import Cast, Use, Walk
from lanthorn.rules.dnd5e.tactics.positioning import step_within
from lanthorn.rules.dnd5e.tactics.scoring import ScoringContext, has_scorer, score_steps
from lanthorn.rules.dnd5e.vocabulary.effects import Area, Power, Steps
from lanthorn.rules.dnd5e.vocabulary.formulas import evaluate_int
from lanthorn.rules.dnd5e.vocabulary.records import SpellRule
from lanthorn.rules.dnd5e.vocabulary.steps import HealStep

_WORTH_DOING = 0.5
_PRICE_OF_A_SLOT_LEVEL = 1.2
_PRICE_OF_AN_ITEM = 4.0


class PowerOption(NamedTuple):
    """A way to use a power, and its score after its cost. It may not be legal."""

    worth: float
    move: Use | Cast | Walk
    is_the_action: bool


def rank_powers(table: EngineState, actor: Creature) -> list[PowerOption]:
    """Return the powers that a creature could use on its own turn, best first."""
    turn, known = table.fight.turn, _repertoire(actor.sheet)
    if any(each.status == "dying" for each in table.creatures.values()):
        known = [*known, actor.sheet.powers["stabilize"]]
    if not known:
        return []
    can_pay = {"action": has_action(turn) or bool(actor.sheet.base.multiattack), "bonus_action": not turn.bonus_action}
    usable = (it for it in known if can_pay.get(it.power.cost, it.power.cost in ("free", "attack")))
    return _rank(table, actor, usable)


def legendary_move(table: EngineState) -> Use | Cast | Walk | None:
    """What a legendary creature that nobody plays does as another's turn ends."""
    for actor in table.creatures.values():
        if actor.sheet.base.legendary_actions and actor.is_npc and actor.at and actor.left(LEGENDARY_ACTIONS):
            legendary = (it for it in _repertoire(actor.sheet) if it.power.cost == "legendary")
            if move := next((it.move for it in _rank(table, actor, legendary) if is_legal(table, it.move)), None):
                return move
    return None


@lru_cache(maxsize=1024)
def _repertoire(sheet: Sheet) -> list[UsablePower]:
    """Return the powers worth scoring. One that costs nothing at all is left out, or it would be used for ever."""
    own = [usable for usable in sheet.powers.values() if usable.borne]
    known = (it for it in chain(own, *sheet.spells.values()) if not it.power.at)
    limited = (it for it in known if it.power.cost != "free" or it.spend or it.power.once_per_turn)
    return [usable for usable in limited if any(map(has_scorer, usable.power.every_step))]


def _rank(table: EngineState, actor: Creature, candidates: Iterator[UsablePower]) -> list[PowerOption]:
    options = [it for usable in candidates for it in _options(table, actor, usable) if it.worth >= _WORTH_DOING]
    return sorted(options, key=lambda option: option.worth, reverse=True) if options else options


def _options(table: EngineState, actor: Creature, usable: UsablePower) -> Iterator[PowerOption]:
    power = usable.power
    if (power.concentration and actor.concentration) or _is_needless_healing(table, actor, power):
        return
    amount = max(1, min(actor.left(usable.spend or ""), _most_missing(table, actor))) if power.takes_amount else None
    try:
        potency = price_power(table, actor, usable, amount=amount).potency
    except RefusedError:
        return
    tags = frozenset((*potency.tags, *(["harmful"] if power.is_harmful else [])))
    context = ScoringContext(table, actor, usable.id, actor.sheet.values_with(potency), potency.attack, tags)
    is_part_of_more = any(usable.id in routine for routine in actor.sheet.base.multiattack)
    is_the_action = power.cost in ("action", "attack") and not is_part_of_more
    for form in list[str | None](power.options) or [None]:
        for gain, targets, at in _aims(context, power, (*power.steps, *power.options.get(form or "", ()))):
            move: Use | Cast | Walk = Use(actor.id, usable.id, targets, at, form, amount)
            if isinstance(power, SpellRule):
                move = Cast(actor.id, usable.id, targets, at, form)
            if square := _step_to_help(context, power, targets):
                move = Walk(actor.id, square)
            yield PowerOption(gain - _price(usable, potency.slot), move, is_the_action)


def _is_needless_healing(table: EngineState, actor: Creature, power: Power) -> bool:
    """Whether a power only heals and no ally is bloodied. Most fighters have one, so this is a fast path."""
    only_heals = len(power.steps) == 1 and isinstance(power.steps[0], HealStep)
    return only_heals and all(2 * it.hp > it.sheet.max_hp for it in table.fighters() if it.side == actor.side)


def _most_missing(table: EngineState, actor: Creature) -> int:
    return max(each.sheet.max_hp - each.hp for each in table.fighters() if each.side == actor.side)


def _price(usable: UsablePower, slot: int | None) -> float:
    if usable.spend == SLOT:
        return _PRICE_OF_A_SLOT_LEVEL * (slot or 1)
    is_used_up = usable.borne and usable.borne.item and usable.borne.item.rule.consumable
    return _PRICE_OF_AN_ITEM if is_used_up else 0


def _step_to_help(context: ScoringContext, power: Power, targets: tuple[str, ...]) -> Square | None:
    table, actor = context.table, context.actor
    if power.range != FEET or power.is_harmful or not targets or is_within(actor, table.creatures[targets[0]], FEET):
        return None
    return step_within(table, actor, table.creatures[targets[0]], FEET)


def _aims(
    context: ScoringContext, power: Power, steps: Steps
) -> Iterator[tuple[float, tuple[str, ...], Square | None]]:
    table, actor = context.table, context.actor
    if power.range is None and not power.area:
        yield score_steps(context, steps, actor), (), None
        return
    feet, able = evaluate_int(power.range or 0, context.values), table.fighters()
    if power.is_harmful and not power.area:
        able = [each for each in able if each.side != actor.side and distance(actor, each) <= feet]
    able = [each for each in able if is_affected(actor, power, each, context.values) and not _ignores(context, each)]
    able = [each for each in able if not power.affects or passes_filter(each, power.affects, actor, context.values)]
    gains = {each.id: score_steps(context, steps, each) for each in able}
    if power.area:
        foe_squares = (nearest_square(foe, actor.square) for foe in table.foes_of(actor))
        for at in [actor.square] if power.area.shape == "around" else foe_squares:
            yield _score_area(context, power, gains, _caught(context, power, power.area, at)), (), at
        return
    best = sorted((each for each in gains if gains[each] > 0), key=lambda each: gains[each], reverse=True)
    most = 1 if power.targets is None else evaluate_int(power.targets, context.values)
    if most > 1 and not power.repeat and len(best) > 1:
        yield sum(gains[each] for each in best[:most]), tuple(best[:most]), None
    yield from ((gains[each] * (most if power.repeat else 1), (each,), None) for each in best)


def _ignores(context: ScoringContext, target: Creature) -> bool:
    return target.sheet.is_unaffected_by(context.id, context.actor.id, context.tags)


def _caught(context: ScoringContext, power: Power, area: Area, at: Square) -> list[Creature]:
    table, actor, feet = context.table, context.actor, evaluate_int(area.size, context.values)
    if area.shape == "around" or (area.shape == "sphere" and power.range is None):
        return [each for each in table.fighters() if each.id != actor.id and is_within(actor, each, feet)]
    if area.shape == "sphere":
        return [each for each in table.fighters() if feet_between(at, 1, each.square, each.sheet.span) <= feet]
    reach = feet if power.range is None else evaluate_int(power.range, context.values)
    if not 0 < feet_between(actor.square, actor.sheet.span, at, 1) <= reach:
        return []
    return in_area(table, squares_in(area, feet, actor, at, table.fight.battlefield, from_actor=power.range is None))


def _score_area(context: ScoringContext, power: Power, gains: dict[str, float], caught: list[Creature]) -> float:
    left, gain = context.mean(power.pool) if power.pool is not None else float("inf"), 0.0
    for creature in sorted((each for each in caught if each.id in gains), key=lambda each: each.hp):
        if (left := left - creature.hp) >= 0:
            gain += gains[creature.id]
    return gain
