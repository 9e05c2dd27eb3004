"""Offers in a fight. One may stand for several moves, such as closing in, striking and ending the turn."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from lanthorn.campaign.visibility import Viewer, can_see_numbers, table_for
from lanthorn.commands.combat import fight_loop
from lanthorn.commands.draft import Draft
from lanthorn.commands.offers.offer import Offer
from lanthorn.commands.offers.powers import label_of_move, power_offers
from lanthorn.commands.offers.question_answers import answer_offers
from lanthorn.rules.dnd5e.core.action_economy import can_react, feet_left, has_action
from lanthorn.rules.dnd5e.hit_chance import hit_chances
from lanthorn.rules.dnd5e.legal_moves import is_legal, reachable_squares
from lanthorn.rules.dnd5e.sheets import total
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import FEET, distance
from lanthorn.rules.dnd5e.state.hidden_creatures import decider, find_mentioned
from lanthorn.rules.dnd5e.state.moves import EndTurn, Move, Stand, Strike, TurnMove, Use, Walk
from lanthorn.rules.dnd5e.tactics import best_attacks, step_toward
from lanthorn.rules.dnd5e.tactics.positioning import step_away

_ACTIONS = {
    "dodge": ("Dodge", "Attacks against you have disadvantage"),
    "disengage": ("Disengage", "Move without provoking opportunity attacks"),
    "dash": ("Dash", "Double your movement"),
}

_RULINGS = {
    "check": "A roll is called for",
    "death_save": "A death save is called for",
    "wait": "Time passes",
    "end_encounter": "The game master ends the fight",
    "damage": "The game master deals damage",
    "heal": "The game master restores hit points",
    "condition": "The game master changes a condition",
    "correct": "The game master makes a correction",
    "place": "The game master moves a token",
    "initiative": "The game master changes the order",
}


def fight_offers(table: EngineState, viewer: Viewer = "player") -> Iterator[Offer]:
    """Yield the offers in a fight now. A player gets none for a hidden or veiled creature."""
    if not fight_loop.npc_to_move(table) and (deciding := decider(table)) and not can_see_numbers(viewer, deciding):
        return
    table = table_for(viewer, table)
    if table.waiting:
        yield from answer_offers(table.waiting.question)
        return
    if fight_loop.npc_to_move(table):
        yield Offer(id="continue", label="Continue the fight", kind="fight", perform=fight_loop.settle_move)
        return
    hero = table.creatures[table.fight.turn.actor]
    foes = sorted(table.foes_of(hero), key=lambda foe: distance(hero, foe))
    for foe in foes:
        yield from _attack_offers(table, hero, foe, tells_odds=can_see_numbers(viewer, foe))
    yield from power_offers(table, hero, lambda move: partial(make_moves, moves=[move]))
    yield from _standard_offers(table, hero)
    end = _offer("end-turn", "End turn", [EndTurn(hero.id)])
    steps = step_offers(table, hero, foes)
    yield from (end, *steps) if _has_acted(table) else (*steps, end)
    if not hero.is_character:
        label = "Let the tactics play this turn"
        yield Offer(id="tactics", label=label, kind="fight", perform=fight_loop.play_by_tactics)


def move_offer(table: EngineState, move: Move) -> Offer:
    """Wrap a move that the player composed as an offer. It does not end the turn by itself."""
    label = label_of_move(table, move) if isinstance(move, TurnMove) else _RULINGS.get(move.do, "The game master rules")
    return Offer(id=f"do:{move.do}", label=label, kind="fight", perform=partial(fight_loop.fight_move, move=move))


def mask_hidden_offer(table: EngineState, offer: Offer, actor: str | None = None) -> Offer:
    """Blank out an offer by or about a hidden creature before it is recorded, since everyone reads turns."""
    acting = table.find(actor) if actor else decider(table)
    is_veiled_question = table.waiting and acting and acting.veil != "none"
    if is_veiled_question or any(it and it.is_hidden for it in (acting, *find_mentioned(offer.label, table))):
        return replace(offer, id="behind-the-screen", label="The game master acts behind the screen")
    return offer


def step_offers(table: EngineState, hero: Creature, foes: list[Creature], feet: int | None = None) -> Iterator[Offer]:
    """Give a move toward each of the foes, and one away from them all. With `feet`, each goes no farther than that."""
    is_engaged = any(distance(hero, foe) <= FEET and can_react(table, foe) for foe in table.foes_of(hero))
    risk = "Risks an opportunity attack" if is_engaged and "disengage" not in table.fight.turn.marks else None
    suffix, how_far = (f":{feet}", f" {feet} feet") if feet else ("", "")
    if feet:
        table = table.with_turn(feet_moved=table.fight.turn.feet_moved + max(0, feet_left(table, hero) - feet))
    for foe in foes:
        if closer := step_toward(table, hero, foe, FEET):
            label = f"Move{how_far} toward {foe.name}"
            yield _offer(f"approach:{foe.id}{suffix}", label, [Walk(hero.id, closer)], detail=risk)
    if retreat := step_away(table, hero, foes):
        yield _offer(f"fall-back{suffix}", f"Fall back{how_far}", [Walk(hero.id, retreat)], detail=risk)


def _attack_offers(table: EngineState, hero: Creature, foe: Creature, *, tells_odds: bool) -> Iterator[Offer]:
    """Yield every attack on one foe. Only the best melee and the best ranged attack get a button."""
    closer = step_toward(table, hero, foe, FEET)
    listed: set[bool] = set()
    for attack in best_attacks(hero, foe):
        for strike in (Strike(hero.id, attack.id, foe.id), Strike(hero.id, attack.id, foe.id, off_hand=True)):
            if is_legal(table, strike):
                then, moves = table, list[TurnMove]([strike])
            elif closer and is_legal(then := table.with_creature(hero.id, at=closer), strike):
                moves = [Walk(hero.id, closer), strike]
            else:
                continue
            is_ranged = len(moves) == 1 and distance(hero, foe) > (attack.reach or 0)
            is_listed = is_ranged not in listed
            prospect = hit_chances(then, strike).get(foe.id) if is_listed and tells_odds else None
            odds = str(prospect) if prospect else f"{total(attack.to_hit):+} to hit"
            how = "from here" if is_ranged else "after closing in" if len(moves) > 1 else "in melee"
            yield Offer(
                id=f"attack:{attack.id}:{foe.id}",
                label=f"Attack {foe.name} with {attack.name.lower()}",
                kind="attack",
                perform=partial(make_moves, moves=moves),
                detail=f"{odds}, {how}" if table.has_grid else odds,
                listed=is_listed,
                move=strike,
            )
            listed.add(is_ranged)
            break


def _standard_offers(table: EngineState, hero: Creature) -> Iterator[Offer]:
    """The standard actions, standing up, and each square that the hero can reach."""
    for action in (it for it in hero.sheet.powers if it in _ACTIONS and is_legal(table, Use(hero.id, it))):
        label, detail = _ACTIONS[action]
        yield _offer(action, label, [Use(hero.id, action)], detail=detail)
    if is_legal(table, Stand(hero.id)):
        yield _offer("stand", "Stand up", [Stand(hero.id)])
    for column, row in reachable_squares(table, hero):
        yield _offer(f"move:{column},{row}", f"Move to {column},{row}", [Walk(hero.id, (column, row))], listed=False)


def _offer(
    offer_id: str, label: str, moves: Sequence[TurnMove], *, detail: str | None = None, listed: bool = True
) -> Offer:
    perform = partial(make_moves, moves=moves)
    return Offer(id=offer_id, label=label, kind="fight", perform=perform, detail=detail, listed=listed, move=moves[-1])


def make_moves(draft: Draft, moves: Sequence[TurnMove]) -> None:
    """Make a hero's moves in order, for as long as they can go on, and end the turn if nothing is left of it."""
    actor = moves[0].actor
    for move in moves:
        if fight_loop.can_go_on(draft.table, actor):
            fight_loop.fight_move(draft, move)
    # At a game master's table nothing is narrated, so there is no wait to spare by ending the turn unasked.
    if draft.turn_id is not None and not draft.holds_heros_turn and not isinstance(moves[-1], EndTurn):
        end_turn_if_spent(draft, actor)


def end_turn_if_spent(draft: Draft, actor: str) -> None:
    """End a hero's turn if they have acted, and have nothing left that is worth asking about."""
    if fight_loop.is_turn_of(draft.table, actor) and _is_spent(draft.table):
        fight_loop.fight_move(draft, EndTurn(actor))


def _has_acted(table: EngineState) -> bool:
    turn = table.fight.turn
    return not has_action(turn) and turn.actions[-1] not in ("dash", "disengage")


def _is_spent(table: EngineState) -> bool:
    """Whether the hero has acted and has nothing left worth asking about, so that their turn can end by itself."""
    if not _has_acted(table):
        return False
    offers = fight_offers(table, "player" if table.creatures[table.fight.turn.actor].veil == "none" else "gm")
    return not any(offer.listed and offer.id.startswith(("attack:", "use:", "cast:")) for offer in offers)
