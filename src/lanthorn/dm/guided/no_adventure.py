"""Plain words in a game system that has no adventure: the player tells the story, and the dice answer."""

import re

from lanthorn.campaign.wording import truncate
from lanthorn.dm.guided.parsed_input import InputClause
from lanthorn.dm.slash import any_system, commands
from lanthorn.dm.turn import Turn
from lanthorn.rules.systems.simple_sheets import has_trait

_ROLLING = re.compile(r"(?:i )?(?:roll|check|test)\s+(?:for\s+|\+\s*)?(.+?)\.?", re.IGNORECASE)
_YES_OR_NO = re.compile(r"(?:is|are|am|was|were|do|does|did|has|have|will|would|can|could)\b", re.IGNORECASE)
_HINT = (
    "So it goes. When something is in doubt, ask a yes-or-no question or /check it. /scene and /clock move things on."
)


def play_without_adventure(turn: Turn, clauses: list[InputClause]) -> None:
    """Roll what is asked for, put a closed question to the oracle, and answer an open one from memory or the books."""
    text, is_done = turn.input, turn.intent == "do"
    is_a_question = any(it.kind == "question" or (it.kind == "wish" and "?" in text) for it in clauses)
    if is_done and ((rolling := _ROLLING.fullmatch(text)) or has_trait(turn.draft.system, text)):
        any_system.check(turn, rolling[1] if rolling else text)
    elif is_done and is_a_question and _YES_OR_NO.match(text):
        any_system.oracle(turn, truncate(text, 190))
    elif is_a_question and not is_done and not commands.memories_asked_for(turn, text):
        commands.quote_rule(turn, commands.look_up(turn, text))
    elif is_a_question:
        commands.recall(turn, text)
    elif turn.intent != "ask" and commands.remember_promise(turn):
        turn.draft.say("Your word is given, and will be remembered.")
    else:
        turn.draft.say("So it goes." if turn.recent else _HINT)
