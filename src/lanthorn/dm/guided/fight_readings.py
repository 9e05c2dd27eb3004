"""What a clause may mean in a fight: an attack, a step, or the end of the turn."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from lanthorn.commands.offers import Offer
from lanthorn.commands.offers.fight import make_moves, step_offers
from lanthorn.dm.guided.phrases import Phrases, phrases
from lanthorn.dm.guided.readings import ClauseContext, Reading, ReadingPlan
from lanthorn.dm.guided.targets import find_items, find_number
from lanthorn.rules.dnd5e.core.action_economy import feet_left, has_action
from lanthorn.rules.dnd5e.legal_moves import is_legal, refusal_of
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.state.grid import FEET, distance
from lanthorn.rules.dnd5e.state.moves import Strike, TurnMove, Walk
from lanthorn.rules.dnd5e.tactics import step_toward

_TO_KNOCK_OUT = re.compile(r"\b(?:non[- ]?lethal\w*|out cold|unconscious|knock\w* (?:\w+ ){0,3}out|alive)\b")


def fight_readings(at: ClauseContext) -> Iterator[Reading]:
    """Give the readings that are no spell, feature or standard action."""
    known, signs = phrases(), {"foe named": bool(at.named_foes), "button": 1}
    weapon = at.hero.sheet.attacks.get(_find_weapon(at, at.clause.text) or "")
    # Throwing is an attack only with a weapon: sand and oil are thrown too.
    verbs = f"{known['attack'].verbs} {known['melee'].verbs} {known['ranged'].verbs if weapon else 'shoot shot'}"
    attacking = Phrases(verbs=verbs, examples=(*known["attack"].examples, *([weapon.name] if weapon else ())))
    yield Reading("attack", "action", attacking, partial(_plan_attack, at), {**signs, "weapon named": bool(weapon)})
    for key in ("approach", "fall-back"):
        yield Reading(key, "action", known[key], partial(_plan_step, at, key), {**signs, "step": bool(at.named_foes)})
    for offer in at.find_offers("end-turn", "stand"):
        yield Reading(offer.id, "action", known[offer.id], partial(ReadingPlan, [offer]), {"button": 1})
    for offer in (it for it in at.offers if it.id.startswith("move:") and it.id[5:] in at.clause.stems):
        yield Reading.of_plan(offer.id, ReadingPlan([offer]), is_certain=at.clause.has_verb("go"))


def close_in_for(at: ClauseContext, move: TurnMove, target: Creature) -> list[TurnMove]:
    """Give a step to the target's side and then the move, if the hero can get there and the move is legal then."""
    if not (at.can_fight and (closer := step_toward(at.table, at.hero, target, FEET))):
        return []
    then = at.table.with_creature(at.hero.id, at=closer)
    is_thrown = isinstance(move, Strike) and distance(then.creatures[at.hero.id], target) > FEET
    return [Walk(at.hero.id, closer), move] if is_legal(then, move) and not is_thrown else []


def _find_weapon(at: ClauseContext, text: str) -> str | None:
    names = {key: attack.name for key, attack in at.hero.sheet.attacks.items()}
    return next(iter(find_items(text.replace("arrow", "bow"), names)), None)


def _plan_attack(at: ClauseContext) -> ReadingPlan:
    """Plan an attack with the weapon and on the foe that the clause names, and never with a substitute."""
    weapon, targets = _find_weapon(at, at.clause.text) or _find_weapon(at, at.clause.line), at.meant_foes or at.foes
    strikes = [(offer, offer.move) for offer in at.offers if isinstance(offer.move, Strike)]
    if not (targets and (strikes or has_action(at.table.fight.turn))):
        return ReadingPlan(at.find_offers("end-turn"), "You have used your action." if targets else "You see no foe.")
    best: dict[str, Offer] = {}
    for offer, strike in strikes:
        is_wanted = strike.attack == weapon if weapon else offer.listed
        if is_wanted and (as_meant := _match_attack(at, offer, strike)):
            best.setdefault(strike.target, as_meant)
    if found := [best[foe.id] for foe in targets if foe.id in best]:
        return ReadingPlan(found, f"You have no {lacked}." if not weapon and (lacked := at.item_lacked) else "")
    foe = targets[0]
    instead = [offer for offer, strike in strikes if offer.listed and strike.target == foe.id]
    reason = f"{foe.name} is {distance(at.hero, foe)} feet away, and you cannot make that attack now."
    if weapon and at.hero.sheet.attacks[weapon].range and not at.clause.has_verb("melee"):
        reason = str(refusal_of(at.table, Strike(at.hero.id, weapon, foe.id)) or reason)
    return ReadingPlan([*instead, *at.find_offers(f"approach:{foe.id}")], reason)


def _match_attack(at: ClauseContext, offer: Offer, strike: Strike) -> Offer | None:
    """Give the attack as the clause has it made: a stab is not a throw, and a blow may be meant to knock out."""
    attack, foe = at.hero.sheet.attacks[strike.attack], at.table.creatures[strike.target]
    is_in_reach = distance(at.hero, foe) <= (attack.reach or 0)
    if at.clause.has_verb("ranged"):
        return offer if attack.range else None
    knocks_out = bool(_TO_KNOCK_OUT.search(at.clause.line))
    if not (knocks_out or (at.clause.has_verb("melee") and not is_in_reach and is_legal(at.table, strike))):
        return offer
    blow, how = replace(strike, knock_out=knocks_out), "to knock out" if knocks_out else "in melee"
    if not (moves := [blow] if is_in_reach else close_in_for(at, blow, foe) if attack.reach else []):
        return None
    offer_id, perform = f"{offer.id}:{how.replace(' ', '-')}", partial(make_moves, moves=moves)
    return replace(offer, id=offer_id, label=f"{offer.label}, {how}", perform=perform, detail=None)


def _plan_step(at: ClauseContext, key: str) -> ReadingPlan:
    feet = FEET * (find_number(at.clause.text, "squares?") or 0) or find_number(at.clause.text, "feet|foot|ft|'")
    if steps := [it for it in step_offers(at.table, at.hero, at.named_foes or at.foes, feet) if it.id.startswith(key)]:
        is_careful = key == "fall-back" and re.search("opportunity|provok|free (?:hit|swing)", at.turn.input)
        return ReadingPlan([*(at.find_offers("disengage") if is_careful else ()), *steps])
    if not feet_left(at.table, at.hero):
        return ReadingPlan(remark="You have no movement left this turn.")
    remark = "You are as close as you can get." if key == "approach" else "There is no room to back away."
    return ReadingPlan(remark=remark)
