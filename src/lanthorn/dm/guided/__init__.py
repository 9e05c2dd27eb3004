"""`guided` mode: the adventure and the engine run the turn, and a small model, if any, only adds prose."""

from copy import copy
from dataclasses import replace
from threading import Thread

from lanthorn.commands.offers.downtime import BEGIN
from lanthorn.dm.guided.dispatch import interpret, read_line
from lanthorn.dm.guided.narration import narrate_turn
from lanthorn.dm.turn import Turn


def play_guided(turn: Turn) -> None:
    """Resolve what the player does, play the foes' turns, and tell it."""
    if turn.pressed:
        turn.take(turn.pressed)
        if turn.pressed.id == BEGIN:
            turn.draft.say("It takes a capable model to open a story. Say what you do, or set out on an expedition.")
    else:
        interpret(turn)
    turn.play_npc_turns()
    table = turn.draft.known_table
    if not turn.draft.lines and not turn.narration and table.waiting:
        turn.draft.say(table.waiting.question.text)
    elif not turn.draft.lines and not turn.narration and table.encounter:
        actor = table.creatures[table.fight.turn.actor]
        turn.draft.say(f"It is {'the game master' if actor.is_hidden else actor.name}'s turn.")
    if turn.draft.state.game.marks != turn.draft.base.game.marks and turn.find_embedder():
        # The new scene's phrases are embedded while the player reads, so that their next line does not wait for it.
        looking = replace(turn, draft=copy(turn.draft), input="look", intent="do")
        Thread(target=read_line, args=(looking,), name="phrases").start()
    narrate_turn(turn)
