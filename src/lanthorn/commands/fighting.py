"""Playing a fight to its end."""

from lanthorn.campaign.adventure.format import Fight
from lanthorn.campaign.memories import Fact
from lanthorn.campaign.screen import as_players_know, has_secrets
from lanthorn.campaign.words import clipped
from lanthorn.commands.adventuring.attempts import settle_stakes
from lanthorn.commands.adventuring.effects import mark
from lanthorn.commands.adventuring.journey import move_on, unfold
from lanthorn.commands.draft import Draft
from lanthorn.commands.remembering import remember
from lanthorn.commands.rolling import make_move, make_move_at_once
from lanthorn.commands.scenes import end_scene_rules
from lanthorn.commands.world.npcs import place_npc, stays_on_table, take_off_table
from lanthorn.rules.dnd5e.encounters import winner
from lanthorn.rules.dnd5e.events import StatusChanged
from lanthorn.rules.dnd5e.legal import is_legal
from lanthorn.rules.dnd5e.moves import Correct, EndEncounter, EndTurn, Heal, Move, SetCondition, Side, TurnMove
from lanthorn.rules.dnd5e.simulation import MOST_MOVES_IN_A_TURN
from lanthorn.rules.dnd5e.table import Creature, Table
from lanthorn.rules.dnd5e.tactics import legendary_move, next_move

_TOLD = 400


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
    settle(draft)


def is_turn_of(table: Table, actor: str) -> bool:
    """Whether a fight is on and that creature may move."""
    return table.encounter is not None and table.waiting is None and table.encounter.turn.actor == actor


def can_go_on(table: Table, actor: str) -> bool:
    """Whether a creature can make the next of several moves. A reaction or a question may have stopped it."""
    return is_turn_of(table, actor) and table.creatures[actor].can_act


def npc_to_move(table: Table) -> Creature | None:
    """Whose turn it is, unless a player has something to decide. A hidden creature is the game master's alone."""
    if table.encounter is None or table.waiting:
        return None
    actor = table.creatures[table.encounter.turn.actor]
    return None if actor.is_hidden or (actor.can_act and not actor.is_npc) else actor


def play_by_tactics(draft: Draft) -> list[TurnMove]:
    """Play the rest of the present creature's turn with the built-in tactics."""
    fight, moves = draft.table.fight, list[TurnMove]()
    while is_turn_of(draft.table, fight.turn.actor) and draft.table.fight.round == fight.round:
        moves.append(_next_known_move(draft.table) if len(moves) < MOST_MOVES_IN_A_TURN else EndTurn(fight.turn.actor))
        fight_move(draft, moves[-1])
    return moves


def _next_known_move(table: Table) -> TurnMove:
    """The tactics' choice. One of the party goes by what the party knows, unless that turns out to be impossible."""
    actor = table.creatures[table.fight.turn.actor]
    if actor.side == "party" and actor.veil == "none" and has_secrets(table):
        move = next_move(as_players_know(table))
        if is_legal(table, move):
            return move
    return next_move(table)


def settle(draft: Draft) -> None:
    """Take the story on from a move: end the fight if one side has won, or bring about what hung on a roll."""
    if draft.table.waiting:
        return
    if draft.table.encounter is None:
        if draft.turn_id:
            _undo_gentle_deaths(draft)
        settle_stakes(draft)
        move_on(draft)
        return
    _spare_the_fallen(draft)
    if side := winner(draft.table):
        close_fight(draft, side)


def close_fight(draft: Draft, side: Side | None, *, is_truce: bool = False) -> None:
    """The dying are stabilised, any experience is awarded, the monsters leave, and the story takes up the outcome."""
    fighters = [draft.table.creatures[creature_id] for creature_id in draft.table.fight.order]
    kept_out = {it.id for it in draft.state.party if it.is_ally and it.id not in draft.table.fight.order}
    foes = [creature for creature in fighters if creature.side == "foes" and not creature.is_hidden]
    written, has_fled = _written_fight(draft), any(hero.out == "fled" for hero in draft.state.party)
    for creature in fighters:
        if creature.status == "dying":
            draft.stage(StatusChanged(creature.id, "stable"))
    make_move_at_once(draft, EndEncounter(side))
    end_scene_rules(draft)
    for foe in foes:
        if foe.out == "fled" and foe.id in draft.state.game.npcs.scenes:
            place_npc(draft, foe.id, is_here=False)
    dismiss_monsters(draft)
    _pick_up_the_party(draft)
    if written:
        mark(draft, written.id)
    if side and draft.state.leader is None:
        _mourn(draft, foes)
    party = [it for it in draft.state.party if it.id not in kept_out]
    if is_truce:
        _remember_the_fight(draft, "made a truce with", party, foes)
    if written:
        lost = written.escape if written.escape and (has_fled or side is None) else written.defeat
        outcome = written.victory if side == "party" or is_truce else lost
        # Its prose speaks to a living hero of a fight that was fought out, but what it changes holds in any case.
        untold: dict[str, object] = (
            {"text": "", "facts": ()} if is_truce else {} if draft.state.leader else {"text": ""}
        )
        unfold(draft, outcome.model_copy(update=untold))
    elif side and draft.state.leader:
        _remember_the_fight(draft, f"{'won' if side == 'party' else 'lost'} a fight against", party, foes)


def dismiss_monsters(draft: Draft) -> None:
    """Take out of play everyone but the party's characters and the allies who travel with them."""
    for creature in draft.table.creatures.values():
        if not stays_on_table(draft.state, creature):
            take_off_table(draft, creature)


def _written_fight(draft: Draft) -> Fight | None:
    """The adventure's page for the fight that is on, if it has one."""
    fight = draft.state.due_fight
    return fight if fight and any(foe.id in draft.table.creatures for foe in fight.foes) else None


def _spare_the_fallen(draft: Draft) -> None:
    written, party = _written_fight(draft), [it for it in draft.state.party if it.at or not it.is_ally]
    is_lost = not any(hero.status == "up" and not hero.out for hero in party)
    if is_lost and written and written.spares and draft.session_zero.difficulty != "hard":
        for hero in party:
            if hero.status == "dying":
                draft.stage(StatusChanged(hero.id, "stable"))


def _pick_up_the_party(draft: Draft) -> None:
    """A stable creature regains 1 hit point after some hours, and the story skips to then."""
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


def _mourn(draft: Draft, foes: list[Creature]) -> None:
    if dead := [hero for hero in draft.state.party if hero.status == "dead" and not hero.is_npc]:
        draft.say(f"This is where the story of {_names(dead)} ends. Undo it, or let someone else carry on.")
        _remember_the_fight(draft, "died fighting", dead, foes)


def _remember_the_fight(draft: Draft, how: str, heroes: list[Creature], foes: list[Creature]) -> None:
    remember(
        draft, Fact(text=clipped(f"{_names(heroes)} {how} {_names(foes) or 'an unseen foe'}.", _TOLD), kind="scene")
    )


def _names(creatures: list[Creature]) -> str:
    names = [creature.name for creature in creatures]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
