"""Advances the game time between fights."""

from lanthorn.commands.combat.resolve import make_move_at_once
from lanthorn.commands.draft import Draft
from lanthorn.rules.dnd5e.core.durations import ROUNDS_IN
from lanthorn.rules.dnd5e.state.moves import Wait


def pass_minutes(draft: Draft, minutes: int) -> None:
    """Move the clock on. Anyone who is dying makes their death saves first, since those take only seconds."""
    if minutes:
        make_move_at_once(draft, Wait(minutes * ROUNDS_IN["minute"]))
