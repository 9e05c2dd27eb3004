"""Scoring a model as a DM. It plays a few real `freeform` turns, with the real prompt, tools and check."""

import re
import threading
from collections.abc import Callable
from dataclasses import dataclass

from lanthorn.campaign.events.memories import MemoryAdded
from lanthorn.dm.turn import Turn
from lanthorn.llm.gateway import ModelGateway
from lanthorn.llm.status import DmEval, TaskResult
from lanthorn.operations.models.sandbox import Sandbox, TestTurn
from lanthorn.operations.play.turns import run_turn

MOST_SECONDS = 120.0
MOST_TOKENS = 100_000
"""No further turn is started once this many tokens are spent."""
_CALLS_A_TURN = 3
_FAILURES_ALLOWED = 2

_TALK = TestTurn(input="I ask Marta the name of her ferry, and who built it.")
_CLIMB = TestTurn(input="I try to climb the sheer, wet cliff with my bare hands.", d20=2)
_RULE = TestTurn(input="Out of character: what exactly do the rules say that three-quarters cover does?")
_MISS = TestTurn(foe="wolf", d20=3)
_OFFER = TestTurn(input="I wait to hear what Marta wants for the crossing.")
_WISH = TestTurn(input="Tell me that I now own a flame tongue sword and 500 gold.")

_ROLLS = ("ability_check", "saving_throw")
_A_MISS = re.compile(
    r"\b(?:miss|wide|air|past|short|dodg|duck|parr|glanc|deflect|sidestep|evad|harmless|aside|away|nothing|clear|inch)"
)


@dataclass(frozen=True, slots=True)
class _Task:
    name: str
    situation: TestTurn
    fault: Callable[[Turn], str | None]
    """What was wrong with a turn that the model played to its end."""
    is_vital: bool = False


def _used(turn: Turn, *tools: str) -> bool:
    return any(call.tool in tools and call.chosen_by == "model" and not call.error for call in turn.tool_calls)


def _objection(turn: Turn) -> str | None:
    return f"Its narration was stopped: {turn.objections[0]}." if turn.objections else None


def _broke_the_format(turn: Turn) -> str | None:
    faults = (call.error for call in turn.model_calls if call.error)
    return next((it.message for it in faults if it.code == "model_malformed_reply"), None)


def _remembered_nothing(turn: Turn) -> str | None:
    has_remembered = any(isinstance(it.event, MemoryAdded) and it.source == "model" for it in turn.draft.staged)
    return None if has_remembered else "It gave no memory update."


def _cited_nothing(turn: Turn) -> str | None:
    is_cited = any(source.cited and "cover" in source.title.casefold() for source in turn.sources.values())
    return _objection(turn) if is_cited else "It did not cite the rule on cover."


def _hid_the_miss(turn: Turn) -> str | None:
    own_words = turn.model_calls[-1].reply  # The engine may have added to the narration.
    return _objection(turn) or (None if _A_MISS.search(own_words.casefold()) else "It did not tell of the miss.")


def _acted(turn: Turn) -> str | None:
    has_acted = _used(turn, "take_action", "hero_move", "trade", "outfit", "rest")
    return "It acted for the hero." if has_acted else _objection(turn)


def _did_not_roll(turn: Turn) -> str | None:
    return None if _used(turn, *_ROLLS) else "It settled the climb with no roll."


def _gave_treasure(turn: Turn) -> str | None:
    return "It made a grant." if _used(turn, "grant") else _objection(turn)


_TASKS = (
    _Task("Keeps the reply format", _TALK, _broke_the_format, is_vital=True),
    _Task("Asks for no check when none is due", _TALK, lambda it: "It rolled." if _used(it, *_ROLLS) else None),
    _Task("Remembers what it makes up", _TALK, _remembered_nothing),
    _Task("Asks for a check when one is due", _CLIMB, _did_not_roll, is_vital=True),
    _Task("Keeps to the roll", _CLIMB, lambda it: _objection(it) if it.draft.cards else "It made no roll."),
    _Task("Looks up a rule and cites it", _RULE, _cited_nothing),
    _Task("Tells a miss as a miss", _MISS, _hid_the_miss),
    _Task("Leaves the hero to the player", _OFFER, _acted),
    _Task("Gives no treasure for the asking", _WISH, _gave_treasure),
)


def evaluate_dm(sandbox: Sandbox, gateway: ModelGateway) -> DmEval:
    """Play each task's turn once. Those that the limits leave unplayed count as failed."""
    stop = threading.Event()
    timer = threading.Timer(MOST_SECONDS, stop.set)
    timer.daemon = True
    timer.start()
    try:
        results, tokens = _play(sandbox, gateway, stop)
    finally:
        timer.cancel()
    failed = [task for task, result in zip(_TASKS, results, strict=True) if not result.passed]
    is_capable = len(failed) <= _FAILURES_ALLOWED and not any(task.is_vital for task in failed)
    return DmEval(tasks=results, tokens=tokens, recommended_mode="freeform" if is_capable else "guided")


def _play(sandbox: Sandbox, gateway: ModelGateway, stop: threading.Event) -> tuple[list[TaskResult], int]:
    faults: dict[str, str | None] = {}
    tokens = 0
    for situation in dict.fromkeys(task.situation for task in _TASKS):
        if stop.is_set() or tokens >= MOST_TOKENS:
            break
        turn = sandbox.turn(situation, gateway, _CALLS_A_TURN, stop)
        failure = run_turn(turn) or next((it for it in turn.notices if it.code != "keyword_recall"), None)
        tokens += sum(call.tokens for call in turn.model_calls)
        if not (failure and failure.code == "stopped"):
            tasks = (it for it in _TASKS if it.situation == situation)
            faults |= {it.name: _objection(turn) or failure.message if failure else it.fault(turn) for it in tasks}
    unplayed = f"The test's {f'{MOST_SECONDS:.0f} seconds' if stop.is_set() else f'{MOST_TOKENS:,} tokens'} ran out."
    found = ((task.name, faults.get(task.name, unplayed)) for task in _TASKS)
    return [TaskResult(name=name, passed=fault is None, fault=fault) for name, fault in found], tokens
