"""Typed input for a human GM or an AI client to answer. It goes to the log, and no model or engine rules on it."""

from lanthorn.campaign.events.table_talk import WordsSpoken
from lanthorn.campaign.table_talk import THE_GM
from lanthorn.commands.characters.downtime import RestCall, hit_dice_wanted
from lanthorn.commands.rights import has_human_gm
from lanthorn.commands.world.table_talk import request_rest
from lanthorn.dm.turn import Turn

_RESTS = {"rest:short": RestCall(length="short"), "rest:long": RestCall(length="long")}


def is_for_the_gm(turn: Turn) -> bool:
    """Whether a player has typed something, or pressed an action that is not their hero's own to take."""
    caller = turn.draft.caller
    is_their_own = turn.pressed is not None and turn.pressed.is_personal
    return caller is not None and has_human_gm(caller, turn.draft.campaign) and not is_their_own


def is_the_gms_narration(turn: Turn) -> bool:
    """Whether a human game master is telling the players something, which is no hero's action."""
    is_shared = not (turn.draft.campaign.solo or turn.draft.is_private)
    return is_shared and turn.speaker == THE_GM and not turn.pressed and turn.intent != "ask"


def pass_to_the_gm(turn: Turn) -> None:
    """Log the player's words, or their request for a rest."""
    draft, speaker = turn.draft, turn.speaker or "A player"
    if turn.pressed and (rest := _RESTS.get(turn.pressed.id)):
        hit_dice = {hero.id: hit_dice_wanted(hero) for hero in turn.heroes[:1]}
        request_rest(draft, speaker, rest.model_copy(update={"hit_dice": hit_dice}))
    else:
        draft.stage(WordsSpoken(speaker, turn.input, turn.intent), "user")
    draft.lines.clear()
    turn.mode, turn.is_only_words = "guided", True
    turn.tell("The game master has your request." if turn.pressed else "")
