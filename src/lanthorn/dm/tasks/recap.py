"""Has a model write a session's recap from its facts."""

import json
import re
from collections.abc import Sequence
from functools import partial

from lanthorn import limits
from lanthorn.campaign.memory.recaps import RecapFact, pick_top_facts
from lanthorn.dm import prompts
from lanthorn.dm.freeform.token_budget import tokens_in
from lanthorn.dm.model_calls import ModelCalls, ModelRequest
from lanthorn.errors import ModelError
from lanthorn.llm.gateway import Request
from lanthorn.llm.replies import parse_json_reply

_FACTS = 120
_FACT_TOKENS = 3500
_REPLY_TOKENS = 800
_SCHEMA = {"type": "object", "properties": {"recap": {"type": "string"}}, "required": ["recap"]}
_FIGURE = re.compile(r"\d+(?:,\d{3})*")


def write_recap(calls: ModelCalls, facts: Sequence[RecapFact], tone: str) -> str:
    """Write a recap from the most important facts that fit the prompt. Raises `ModelError`."""
    choices = ([fact.text for fact in pick_top_facts(facts, count)] for count in range(_FACTS, 0, -1))
    given = next(texts for texts in choices if tokens_in(texts) <= _FACT_TOKENS)
    content = json.dumps({"tone": tone, "facts": given}, ensure_ascii=False)
    request = Request(messages=prompts.with_examples(prompts.RECAP, content), max_tokens=_REPLY_TOKENS, schema=_SCHEMA)
    ask = ModelRequest(purpose="recap", prompt=prompts.RECAP, request=request, read=partial(_read, given), retries=1)
    return calls.ask(ask)


def _read(given: list[str], reply: str) -> str:
    text = parse_json_reply(reply).get("recap")
    if not isinstance(text, str) or not text.strip() or len(text) > limits.RECAP_TEXT or "\0" in text:
        raise _unusable(f"had no `recap` of 1 to {limits.RECAP_TEXT:,} characters")
    if invented := _figures(text) - _figures(" ".join(given)):
        raise _unusable(f"had the figure {min(invented)}, which is in none of the facts")
    return text.strip()


def _figures(text: str) -> set[str]:
    return {figure.replace(",", "") for figure in _FIGURE.findall(text)}


def _unusable(fault: str) -> ModelError:
    return ModelError(f"The model's reply {fault}.", code="model_malformed_reply", retry_after=0)
