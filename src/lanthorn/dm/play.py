"""Playing one turn, in either mode."""

from lanthorn.campaign.events import MemoryAdded
from lanthorn.commands.world.npcs import clear_table_of_npcs
from lanthorn.dm.asides import answer_aside, keep_promise
from lanthorn.dm.freeform.loop import Freeform
from lanthorn.dm.guided import play_guided
from lanthorn.dm.human_table import is_for_the_gm, is_the_gms_narration, pass_to_the_gm
from lanthorn.dm.turn import Turn


def play(turn: Turn) -> None:
    """Stage the turn's events on its draft and gather its narration. Nothing is committed here."""
    if not turn.pressed and answer_aside(turn):
        turn.tell("\n\n".join(line.text for line in turn.draft.lines))
    elif is_for_the_gm(turn):
        pass_to_the_gm(turn)
        return
    elif turn.mode == "freeform" and (model := turn.model()):
        Freeform(turn, model).play()
        if not turn.pressed and turn.intent != "ask" and not _promise_was_kept(turn):
            keep_promise(turn)
    else:
        turn.mode = "guided"
        if not is_the_gms_narration(turn):
            play_guided(turn)
    clear_table_of_npcs(turn.draft)


def _promise_was_kept(turn: Turn) -> bool:
    events = (staged.event for staged in turn.draft.staged)
    return any(isinstance(event, MemoryAdded) and event.memory.kind == "promise" for event in events)
