"""The action economy: actions, bonus actions, reactions and movement left. Outside a fight nothing runs out."""

from collections import Counter

from lanthorn.errors import IllegalError
from lanthorn.rules.dnd5e.core.auras import sheet_in
from lanthorn.rules.dnd5e.events import CostPaid, EffectEnded, EngineEvent, PoolChanged, TurnMarked
from lanthorn.rules.dnd5e.state.engine_state import CombatTurn, Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import FEET
from lanthorn.rules.dnd5e.vocabulary.terms import Cost

Bill = list[EngineEvent]
"""The events that pay for something. Building the list also checks that it can be paid."""

_HASTED_ACTIONS = ("dash", "disengage", "hide", "use-object")


def action_bill(table: EngineState, actor: Creature, cost: Cost, on: str) -> Bill:
    """Return the events that pay an action cost for an attack, power or spell. Raise if it cannot be paid."""
    if cost == "reaction":
        return _reaction(table, actor, on)
    is_own_turn = table.is_turn_of(actor)
    is_readied = cost in ("action", "attack") and "readied" in actor.sheet.allows
    if not (is_own_turn or is_readied or cost == "legendary"):
        require_turn(table, actor)
    if not actor.can_act:
        raise IllegalError(f"{actor.name} {_cannot_act(actor)}.")
    if table.encounter is None or cost == "free":
        return []
    if cost == "legendary":
        return _legendary(table, actor)
    if not is_own_turn:
        ready = (active for active in actor.effects if "readied" in active.effect.allows)
        return [*_reaction(table, actor, on), *(EffectEnded(actor.id, active.key) for active in ready)]
    return _on_its_turn(table.encounter.turn, actor, cost, on)


def casting_bill(table: EngineState, actor: Creature, cost: Cost, on: str) -> Bill:
    """Like `action_bill`, for a spell, except that a power may already have paid for one casting."""
    marks = table.encounter.turn.marks if table.encounter and cost != "time" else ()
    if cost != "reaction" and actor.can_act and marks.count(f"may-cast:{actor.id}") > marks.count(f"cast:{actor.id}"):
        return [TurnMarked(f"cast:{actor.id}")]
    return action_bill(table, actor, cost, on)


def pool_bill(actor: Creature, pool: str, amount: int = 1) -> Bill:
    """Return the events that spend an amount from a pool. Raise if too little is left."""
    if (left := actor.left(pool)) < amount:
        name = actor.sheet.pools[pool].name if pool in actor.sheet.pools else pool
        raise IllegalError(f"{actor.name} has {f'only {left}' if left else 'nothing'} left of {name}.")
    return [PoolChanged(actor.id, pool, actor.spent.get(pool, 0) + amount)] if amount else []


def require_turn(table: EngineState, actor: Creature) -> None:
    """Refuse a move out of turn."""
    if not table.is_turn_of(actor):
        other = table.creatures[table.fight.turn.actor]
        raise IllegalError(f"It is {'the game master' if other.is_hidden else other.name}'s turn, not {actor.name}'s.")


def can_react(table: EngineState, creature: Creature) -> bool:
    """Whether it still has its reaction."""
    if creature.status != "up" or creature.out or "reactions" in creature.sheet.stops:
        return False
    has_reacted = table.encounter is not None and creature.id in table.encounter.reacted
    return not has_reacted or "endless-reactions" in creature.sheet.allows


def has_action(turn: CombatTurn) -> bool:
    """Whether an action is left."""
    return len(turn.actions) <= turn.marks.count("action")


def pace_of(table: EngineState, actor: Creature) -> int:
    """Return how many feet a creature can move in a turn, with the auras that reach it."""
    return sheet_in(table, actor).pace if actor.status == "up" and not actor.out else 0


def feet_left(table: EngineState, actor: Creature) -> int:
    """The movement left to a creature. In another's turn it has only what a power has given it."""
    turn = table.fight.turn
    if turn.actor != actor.id:
        squares = turn.marks.count(f"may-step:{actor.id}") - turn.marks.count(f"stepped:{actor.id}")
        return min(pace_of(table, actor), max(0, squares) * FEET)
    return max(0, pace_of(table, actor) * (1 + turn.marks.count("dash")) - turn.feet_moved)


def continues_attack_action(turn: CombatTurn, actor: Creature, attack_id: str) -> bool:
    """Whether Extra Attack or Multiattack still has room for this attack."""
    made, sheet = turn.attacks, actor.sheet
    if not made or (sheet.attacks_per_action == 1 and not sheet.base.multiattack):
        return False
    tags = {each: sheet.attacks[each].tags for each in (*made, attack_id) if each in sheet.attacks}
    must_reload = "loading" in tags.get(attack_id, ()) and attack_id in made
    if must_reload or any("single-attack" in each for each in tags.values()):
        return False
    wanted = Counter((*made, attack_id))
    return len(made) < sheet.attacks_per_action or any(wanted <= Counter(routine) for routine in sheet.base.multiattack)


def _cannot_act(actor: Creature) -> str:
    if actor.out or actor.status != "up":
        return f"has {actor.out}" if actor.out else f"is {actor.status}"
    if "incapacitated" in actor.sheet.states:
        return "is incapacitated"
    return f"cannot act: {next(each.name for each in actor.sheet.borne if 'actions' in each.effect.stops)}"


def _on_its_turn(turn: CombatTurn, actor: Creature, cost: Cost, on: str) -> Bill:
    if cost == "time":
        raise IllegalError("That takes too long for a fight.")
    if "second-action" in actor.sheet.stops and (turn.actions if cost == "bonus_action" else turn.bonus_action):
        raise IllegalError(f"{actor.name} can take an action or a bonus action this turn, but not both.")
    if cost == "attack" and turn.attacks and "second-attack" in actor.sheet.stops:
        raise IllegalError(f"{actor.name} can make only one attack this turn.")
    if cost == "bonus_action":
        if turn.bonus_action:
            raise IllegalError(f"{actor.name} has already used this turn's bonus action.")
        return [CostPaid(actor.id, "bonus_action", on)]
    is_attack = cost == "attack" or any(on in routine for routine in actor.sheet.base.multiattack)
    if is_attack and turn.marks.count(f"strike:{on}") > turn.marks.count(f"struck:{on}"):
        return [TurnMarked(f"struck:{on}")]
    if is_attack and continues_attack_action(turn, actor, on):
        return [CostPaid(actor.id, "attack", on)]
    if has_action(turn):
        return [CostPaid(actor.id, "attack_action" if is_attack else "action", on)]
    if "hasted-action" in actor.sheet.allows and "hasted" not in turn.marks and (is_attack or on in _HASTED_ACTIONS):
        return [TurnMarked("hasted")]
    raise IllegalError(f"{actor.name} has already used this turn's action.")


def _reaction(table: EngineState, actor: Creature, on: str) -> Bill:
    if not can_react(table, actor):
        raise IllegalError(f"{actor.name} cannot take a reaction now.")
    return [CostPaid(actor.id, "reaction", on)] if table.encounter else []


def _legendary(table: EngineState, actor: Creature) -> Bill:
    mark = f"legendary:{actor.id}"
    if table.is_turn_of(actor) or mark in table.fight.turn.marks:
        raise IllegalError("A legendary action comes at the end of another creature's turn, one at a time.")
    return [TurnMarked(mark)]
