"""Runs a fight: makes moves, plays NPC turns by the built-in tactics, and ends the fight."""

from lanthorn.campaign.adventure.format import AdventureFight
from lanthorn.campaign.memory.memories import Fact
from lanthorn.campaign.wording import truncate
from lanthorn.commands.adventuring.attempts import settle_stakes
from lanthorn.commands.adventuring.journey import advance_adventure, resolve_outcome
from lanthorn.commands.adventuring.outcomes import mark
from lanthorn.commands.combat.resolve import make_move, make_move_at_once
from lanthorn.commands.draft import Draft
from lanthorn.commands.memory.memories import remember
from lanthorn.commands.world.npcs import place_npc, stays_in_play, take_out_of_play
from lanthorn.commands.world.scenes import end_scene_rules
from lanthorn.rules.dnd5e.combat.encounters import find_winner
from lanthorn.rules.dnd5e.events import StatusChanged
from lanthorn.rules.dnd5e.legal_moves import is_legal
from lanthorn.rules.dnd5e.simulation import MAX_MOVES_PER_TURN
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.hidden_creatures import as_players_know, has_secrets
from lanthorn.rules.dnd5e.state.moves import Correct, EndEncounter, EndTurn, Heal, Move, SetCondition, Side, TurnMove
from lanthorn.rules.dnd5e.tactics import legendary_move, next_move

_MEMORY_LENGTH = 400


def fight_move(draft: Draft, move: Move) -> None:
    """Make a move, and close the fight if that decided it. Legendary actions come before a turn's end."""
    if isinstance(move, EndEncounter):
        close_fight(draft, move.winner)
        return
    if isinstance(move, EndTurn) and not draft.table.waiting and draft.table.encounter and is_legal(draft.table, move):
        while legendary := legendary_move(draft.table):
            fight_move(draft, legendary)
            if draft.table.waiting or draft.table.encounter is None:
                return
    make_move(draft, move)
    settle_move(draft)


def is_turn_of(table: EngineState, actor: str) -> bool:
    """Whether a fight is on and that creature may move."""
    return table.encounter is not None and table.waiting is None and table.encounter.turn.actor == actor


def can_go_on(table: EngineState, actor: str) -> bool:
    """Whether a creature can make the next of several moves. A reaction or a question may have stopped it."""
    return is_turn_of(table, actor) and table.creatures[actor].can_act


def npc_to_move(table: EngineState) -> Creature | None:
    """Return the creature that the engine should play now. None if a player must decide, or it is hidden."""
    if table.encounter is None or table.waiting:
        return None
    actor = table.creatures[table.encounter.turn.actor]
    return None if actor.is_hidden or (actor.can_act and not actor.is_npc) else actor


def play_by_tactics(draft: Draft) -> list[TurnMove]:
    """Play the rest of the present creature's turn with the built-in tactics."""
    fight, moves = draft.table.fight, list[TurnMove]()
    while is_turn_of(draft.table, fight.turn.actor) and draft.table.fight.round == fight.round:
        moves.append(_next_known_move(draft.table) if len(moves) < MAX_MOVES_PER_TURN else EndTurn(fight.turn.actor))
        fight_move(draft, moves[-1])
    return moves


def _next_known_move(table: EngineState) -> TurnMove:
    """Return the tactics' next move. A party member uses only what players know, unless that is illegal."""
    actor = table.creatures[table.fight.turn.actor]
    if actor.side == "party" and actor.veil == "none" and has_secrets(table):
        move = next_move(as_players_know(table))
        if is_legal(table, move):
            return move
    return next_move(table)


def settle_move(draft: Draft) -> None:
    """Follow up a move: end the fight if one side has won, or apply the stakes of a check."""
    if draft.table.waiting:
        return
    if draft.table.encounter is None:
        if draft.turn_id:
            _undo_gentle_deaths(draft)
        settle_stakes(draft)
        advance_adventure(draft)
        return
    _spare_the_fallen(draft)
    if side := find_winner(draft.table):
        close_fight(draft, side)


def close_fight(draft: Draft, side: Side | None, *, is_truce: bool = False) -> None:
    """End a fight: stabilise the dying, award XP, remove the monsters and apply the story's outcome."""
    fighters = [draft.table.creatures[creature_id] for creature_id in draft.table.fight.order]
    kept_out = {it.id for it in draft.state.party if it.is_ally and it.id not in draft.table.fight.order}
    foes = [creature for creature in fighters if creature.side == "foes" and not creature.is_hidden]
    written, has_fled = _written_fight(draft), any(hero.out == "fled" for hero in draft.state.party)
    _stabilise(draft, fighters)
    make_move_at_once(draft, EndEncounter(side))
    end_scene_rules(draft)
    for foe in foes:
        if foe.out == "fled" and foe.id in draft.state.game.npcs.scenes:
            place_npc(draft, foe.id, is_here=False)
    dismiss_monsters(draft)
    _revive_party(draft)
    if written:
        mark(draft, written.id)
    if side and draft.state.leader is None:
        _report_deaths(draft, foes)
    party = [it for it in draft.state.party if it.id not in kept_out]
    if is_truce:
        _remember_the_fight(draft, "made a truce with", party, foes)
    if written:
        lost = written.escape if written.escape and (has_fled or side is None) else written.defeat
        outcome = written.victory if side == "party" or is_truce else lost
        # Its prose speaks to a living hero of a fight that was fought out, but what it changes holds in any case.
        untold = {"text": "", "facts": ()} if is_truce else {} if draft.state.leader else {"text": ""}
        resolve_outcome(draft, outcome.model_copy(update=untold))
    elif side and draft.state.leader:
        _remember_the_fight(draft, f"{'won' if side == 'party' else 'lost'} a fight against", party, foes)


def dismiss_monsters(draft: Draft) -> None:
    """Take out of play everyone but the party's characters and the allies who travel with them."""
    for creature in draft.table.creatures.values():
        if not stays_in_play(draft.state, creature):
            take_out_of_play(draft, creature)


def _written_fight(draft: Draft) -> AdventureFight | None:
    """Return the adventure's definition of the current fight, if it has one."""
    fight = draft.state.due_fight
    return fight if fight and any(foe.id in draft.table.creatures for foe in fight.foes) else None


def _spare_the_fallen(draft: Draft) -> None:
    written, party = _written_fight(draft), [it for it in draft.state.party if it.at or not it.is_ally]
    is_lost = not any(hero.status == "up" and not hero.out for hero in party)
    if is_lost and written and written.spares and draft.session_zero.difficulty != "hard":
        _stabilise(draft, party)


def _stabilise(draft: Draft, creatures: list[Creature]) -> None:
    for creature in creatures:
        if creature.status == "dying":
            draft.stage(StatusChanged(creature.id, "stable"))


def _revive_party(draft: Draft) -> None:
    """Bring stable heroes back to 1 hit point, skipping the hours that this takes, and stand them up."""
    _undo_gentle_deaths(draft)
    for hero in draft.state.party:
        if hero.status == "stable":
            make_move_at_once(draft, Heal(hero.id, 1))
        if draft.table.creatures[hero.id].status == "up" and "prone" in hero.conditions:
            make_move_at_once(draft, SetCondition(hero.id, "prone", present=False))


def _undo_gentle_deaths(draft: Draft) -> None:
    for hero in draft.state.party:
        if hero.status == "dead" and draft.session_zero.difficulty == "gentle":
            make_move_at_once(draft, Correct(target=hero.id, hp=1, reason="in a gentle game, nobody dies for good."))


def _report_deaths(draft: Draft, foes: list[Creature]) -> None:
    if dead := [hero for hero in draft.state.party if hero.status == "dead" and not hero.is_npc]:
        draft.say(f"This is where the story of {_names(dead)} ends. Undo it, or let someone else carry on.")
        _remember_the_fight(draft, "died fighting", dead, foes)


def _remember_the_fight(draft: Draft, how: str, heroes: list[Creature], foes: list[Creature]) -> None:
    told = f"{_names(heroes)} {how} {_names(foes) or 'an unseen foe'}."
    remember(draft, Fact(text=truncate(told, _MEMORY_LENGTH), kind="scene"))


def _names(creatures: list[Creature]) -> str:
    names = [creature.name for creature in creatures]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
