"""Spells, features, items and the rarer standard actions, as offers."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import zip_longest

from lanthorn.commands.draft import Draft
from lanthorn.commands.offers.offer import Offer
from lanthorn.rules.dnd5e.core.guards import passes_filter
from lanthorn.rules.dnd5e.legal_moves import is_legal, legal_actions
from lanthorn.rules.dnd5e.sheets import UsablePower
from lanthorn.rules.dnd5e.sheets.usable_powers import SLOT
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import distance
from lanthorn.rules.dnd5e.state.moves import Cast, Multiattack, Strike, TurnMove, Use, Walk
from lanthorn.rules.dnd5e.tactics.powers import rank_powers
from lanthorn.rules.dnd5e.vocabulary.records import SpellRule
from lanthorn.rules.dnd5e.vocabulary.steps import HealStep
from lanthorn.rules.srd.prose import ordinal

Performer = Callable[[TurnMove], Callable[[Draft], None]]

_BUTTONS = 5
_FURTHER_TARGETS = 7
"""The most extra buttons, in all, for casting a listed spell at other foes."""
_OFFERED_ELSEWHERE = ("dash", "disengage", "dodge")
_ALWAYS_WORTH_A_BUTTON = ("escape", "stabilize", "wake")
_COSTS = {"action": "Action", "attack": "One attack", "bonus_action": "Bonus action", "legendary": "Legendary action"}


def power_offers(
    table: EngineState, hero: Creature, performer: Performer, *, with_actions: bool = True
) -> Iterator[Offer]:
    """Every legal use can be typed. Buttons go to those that the tactics think best, and to healing the hurt.

    A spell that has a button against one foe has one against each of the others too, as far as there is room.
    Between fights the standard actions are left out, since "help" or "search" then means something in the story.
    """
    moves = legal_actions(table, hero, lambda it: it.id not in _OFFERED_ELSEWHERE and (with_actions or bool(it.borne)))
    legal = [move for move in moves if isinstance(move, Use | Cast)]
    ranked = (option.move for option in rank_powers(table, hero)) if table.encounter else ()
    best = [move for move in ranked if isinstance(move, Use | Cast) and (move in legal or is_legal(table, move))]
    best += [move for move in legal if _id_of(move) in _ALWAYS_WORTH_A_BUTTON or _heals_the_hurt(table, hero, move)]
    buttons = list({_id_of(move): move for move in reversed(best)}.values())[::-1]
    buttons = sorted(buttons, key=best.index)[:_BUTTONS]
    buttons = _against_each_foe(table, hero, buttons, legal)
    offers = (power_offer(table, hero, move, performer, listed=move in buttons) for move in (*buttons, *best, *legal))
    seen: set[str] = set()
    for offer in offers:
        if offer.id not in seen:
            seen.add(offer.id)
            yield offer


def label_of_move(table: EngineState, move: TurnMove) -> str:
    """Return a button label that describes a move."""
    actor = table.find(move.actor)
    if isinstance(move, Strike):
        return f"Attack {table.find(move.target).name} with {_name_of(actor, move.attack).lower()}"
    if isinstance(move, Multiattack):
        return f"Multiattack {_names(table, move.targets)}"
    if isinstance(move, Walk):
        return "Move to {},{}".format(*move.to)
    if not isinstance(move, Use | Cast):
        return {"end_turn": "End turn", "stand": "Stand up"}[move.do]
    usable = power_used_by(actor, move)
    name = usable.name if usable else _id_of(move).replace("-", " ")
    form = f" ({move.form.replace('-', ' ')})" if move.form else ""
    if usable and not usable.borne and isinstance(move, Use):
        return f"{name} {_names(table, move.targets)}".strip() + form
    return f"{'Cast' if isinstance(move, Cast) else 'Use'} {name}{form}{_aim(table, actor, move)}"


def _against_each_foe(
    table: EngineState, hero: Creature, buttons: list[Use | Cast], legal: list[Use | Cast]
) -> list[Use | Cast]:
    """Follow each spell's button with the same spell against the other foes that it can reach, the nearest first.

    When there is no room for all, the spells take turns, so that each keeps its nearest foes.
    """
    others = [_at_other_foes(table, hero, button, legal) for button in buttons]
    kept = [move for turn in zip_longest(*others) for move in turn if move][:_FURTHER_TARGETS]
    groups = ((button, *(it for it in moves if it in kept)) for button, moves in zip(buttons, others, strict=True))
    return [move for group in groups for move in group]


def _at_other_foes(table: EngineState, hero: Creature, button: Use | Cast, legal: list[Use | Cast]) -> list[Use | Cast]:
    usable = power_used_by(hero, button)
    if not (table.encounter and isinstance(button, Cast) and button.targets and usable and usable.power.is_harmful):
        return []
    power, foes = usable.power, sorted(table.foes_of(hero), key=lambda foe: distance(hero, foe))
    foes = [foe for foe in foes if not power.affects or passes_filter(foe, power.affects, hero, hero.sheet.values)]
    moves = (replace(button, targets=(foe.id,)) for foe in foes)
    return [move for move in moves if move != button and move in legal]


def power_offer(
    table: EngineState,
    hero: Creature,
    move: Use | Cast,
    performer: Performer,
    *,
    listed: bool = False,
    is_typed: bool = False,
) -> Offer:
    """Give the offer for one use of a power or one casting of a spell.

    The id of one that `is_typed` also has its slot, amount or ritual, which sets it apart from the usual one.
    """
    usable = power_used_by(hero, move)
    if isinstance(move, Cast):
        extras = {"slot": move.slot, "ritual": move.ritual}
    else:
        extras = {"amount": (move.amount or 0) > 1 and move.amount}
    if isinstance(move, Use) and usable and usable.power.takes_amount and move.amount == 1:
        patient = table.creatures[move.targets[0]] if move.targets else hero
        move = replace(move, amount=max(1, min(hero.left(usable.spend or ""), patient.sheet.max_hp - patient.hp)))
    aim = ["+".join(move.targets)] if move.targets and move.targets != (hero.id,) else []
    aim += ["{},{}".format(*move.at)] if move.at and move.at != hero.at else []
    how = [*filter(None, [move.form]), *(f"{name}-{value:d}" for name, value in extras.items() if value and is_typed)]
    return Offer(
        id=":".join((move.do, _id_of(move), *aim, *how)),
        label=label_of_move(table, move),
        kind="fight" if table.encounter else "try",
        perform=performer(move),
        detail=_detail(hero, usable) if usable else None,
        listed=listed,
        move=move,
    )


def _id_of(move: Use | Cast) -> str:
    return move.spell if isinstance(move, Cast) else move.feature


def power_used_by(actor: Creature, move: Use | Cast) -> UsablePower | None:
    """Give the power or spell that a move uses, if the actor has it."""
    if isinstance(move, Use):
        return actor.sheet.powers.get(move.feature)
    return next(iter(actor.sheet.spells.get(move.spell, ())), None)


def _name_of(actor: Creature, attack: str) -> str:
    return actor.sheet.attacks[attack].name if attack in actor.sheet.attacks else attack


def _names(table: EngineState, targets: tuple[str, ...]) -> str:
    return " and ".join(dict.fromkeys(table.find(target).name for target in targets))


def _aim(table: EngineState, actor: Creature, move: Use | Cast) -> str:
    if move.targets and move.targets != (actor.id,):
        return f" on {_names(table, move.targets)}"
    if move.at is None or move.at == actor.at:
        return ""
    there = next((each.name for each in table.creatures.values() if each.at == move.at and each.status != "dead"), None)
    return f" at {there or '{},{}'.format(*move.at)}"


def _detail(hero: Creature, usable: UsablePower) -> str | None:
    power, spend = usable.power, usable.spend
    if spend == SLOT:
        price = f"{ordinal(power.level)}-level slot" if isinstance(power, SpellRule) else "a spell slot"
    else:
        price = f"{hero.left(spend)} left" if spend else ""
    parts = (_COSTS.get(power.cost), price, "concentration" if power.concentration else "")
    return ", ".join(filter(None, parts)) or None


def heals(usable: UsablePower) -> bool:
    """Say whether a power or spell restores hit points."""
    return any(isinstance(step, HealStep) for step in usable.power.every_step)


def _heals_the_hurt(table: EngineState, hero: Creature, move: Use | Cast) -> bool:
    usable, patient = power_used_by(hero, move), table.creatures[move.targets[0]] if move.targets else hero
    return usable is not None and heals(usable) and patient.side == hero.side and patient.hp < patient.sheet.max_hp
