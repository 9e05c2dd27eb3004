"""Playing one turn, in either mode."""

from lanthorn.commands.world.npcs import clear_idle_npcs
from lanthorn.dm.freeform.loop import Freeform
from lanthorn.dm.freeform.turn_steps import keep_any_promise
from lanthorn.dm.guided import play_guided
from lanthorn.dm.human_table import is_for_the_gm, is_the_gms_narration, pass_to_the_gm
from lanthorn.dm.slash.commands import run_slash_command
from lanthorn.dm.turn import Turn


def play_dm_turn(turn: Turn) -> None:
    """Stage the turn's events on its draft and gather its narration. Nothing is committed here."""
    if not turn.pressed and run_slash_command(turn):
        turn.tell("\n\n".join(line.text for line in turn.draft.lines))
    elif is_for_the_gm(turn) or (turn.dm == "client" and not turn.pressed):
        pass_to_the_gm(turn)
        return
    elif turn.mode == "freeform" and (model := turn.model()):
        Freeform(turn, model).play()
        keep_any_promise(turn)
    else:
        turn.mode = "guided"
        if not is_the_gms_narration(turn):
            play_guided(turn)
    clear_idle_npcs(turn.draft)
