"""Opportunity attacks: who can make one, and offering it when a creature leaves their reach."""

from lanthorn.rules.dnd5e.combat.weapon_attacks import best_strike, make_strike
from lanthorn.rules.dnd5e.core.action_economy import action_bill, can_react
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.core.senses import can_see
from lanthorn.rules.dnd5e.core.weapons import melee_attacks
from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.engine_state import NO, Creature, EngineState, MoveQuestion
from lanthorn.rules.dnd5e.state.grid import feet_between

OPPORTUNITY_ATTACK = "opportunity-attack"


def threatening_foes(table: EngineState, mover: Creature) -> list[tuple[Creature, int]]:
    """Each foe who could make an opportunity attack, with its longest reach."""
    if ("disengage" in table.fight.turn.marks and table.is_turn_of(mover)) or "provoking" in mover.sheet.stops:
        return []
    ready = ((foe, melee_attacks(foe)) for foe in table.foes_of(mover) if can_react(table, foe))
    return [(foe, max(attack.reach or 0 for attack in attacks)) for foe, attacks in ready if attacks]


def leaves_reach(mover: Creature, foe: Creature, reach: int, here: Square, there: Square) -> bool:
    """Say whether a step from one square to the next takes the mover out of a foe's reach."""
    span, width = mover.sheet.span, foe.sheet.span
    return feet_between(here, span, foe.square, width) <= reach < feet_between(there, span, foe.square, width)


def offer_opportunity_attack(resolution: Resolution, foe_id: str, mover_id: str) -> None:
    """Ask a foe whether it attacks the mover with its reaction, and if so make the attack."""
    table, foe, mover = resolution.table, resolution[foe_id], resolution[mover_id]
    is_held = any(active.tether and active.source == mover_id for active in foe.effects)
    if is_held or mover.status != "up" or not (can_react(table, foe) and can_see(table, foe, mover)):
        return
    strike = best_strike(table, foe, mover, ("melee",))
    text = f"{mover.name} is leaving {foe.name}'s reach. Make an opportunity attack?"
    question = MoveQuestion(creature=foe_id, offer=OPPORTUNITY_ATTACK, name="Opportunity attack", text=text)
    if strike and resolution.ask(question) != NO:
        resolution.record(*action_bill(table, foe, "reaction", OPPORTUNITY_ATTACK))
        make_strike(resolution, strike, frozenset(("opportunity",)))
