"""Narrates a past turn again. Its events are already on the draft, and no more can be added."""

import json

from lanthorn.dm import prompts
from lanthorn.dm.freeform.campaign_context import session_zero_context
from lanthorn.dm.guided.narration import narrate_turn
from lanthorn.dm.model_calls import ModelCalls, ModelRequest
from lanthorn.dm.narration_check import narration_check_for
from lanthorn.dm.turn import Turn
from lanthorn.errors import ModelError
from lanthorn.llm.gateway import Message, Request
from lanthorn.llm.replies import without_reasoning

_REPLY_TOKENS = 1000


def retell(turn: Turn, last_telling: str, wish: str | None) -> None:
    """Produce a new narration, which is the engine's plain account if there is no model."""
    model = turn.model()
    if model is None:
        turn.tell_account()
    elif turn.mode == "guided":
        narrate_turn(turn)
    else:
        turn.tell(_rewrite(turn, model, last_telling, wish))


def _rewrite(turn: Turn, model: ModelCalls, last_telling: str, wish: str | None) -> str:
    check = narration_check_for(turn, told=last_telling)
    given = {
        "table": session_zero_context(turn),
        "player_input": turn.input,
        "happened": [line.text for line in turn.draft.lines],
        "rolls": list(map(str, turn.draft.cards)),
        "rules": [source.summary for source in turn.sources.values() if source.cited],
        "last_telling": last_telling,
        "wish": wish,
    }
    messages = list(prompts.with_examples(prompts.RETELL_TURN, json.dumps(given, ensure_ascii=False)))
    for _ in range(min(2, model.left)):
        request = Request(messages=tuple(messages), max_tokens=_REPLY_TOKENS, temperature=0.9)
        told = model.ask(ModelRequest(purpose="retell", prompt=prompts.RETELL_TURN, request=request, read=_prose))
        if not (offences := check.offences(told)):
            return told
        objection = "; ".join(f"in {offence.sentence!r}, {offence.reason}" for offence in offences)
        if not model.left:
            break
        messages += [Message("assistant", told), Message("user", json.dumps({"narration_rejected": objection}))]
    raise ModelError(f"The model's narration was rejected: {offences[0].reason}.", code="narration_rejected")


def _prose(reply: str) -> str:
    if told := without_reasoning(reply).strip():
        return told
    raise ModelError("The model's reply was empty.", code="model_malformed_reply")
