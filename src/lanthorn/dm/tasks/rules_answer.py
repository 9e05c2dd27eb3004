"""Has the model answer a rules question from quoted passages only, with citations."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from lanthorn.dm import prompts
from lanthorn.dm.model_calls import ModelCalls, ModelRequest
from lanthorn.dm.rulebooks import source_of
from lanthorn.library.results import RuleResult
from lanthorn.llm.gateway import Message, Request
from lanthorn.llm.replies import malformed_reply, parse_json_reply
from lanthorn.schema import is_storable

_ANSWER_LENGTH = 1_500
_REPLY_TOKENS = 600


@dataclass(frozen=True, slots=True)
class CitedAnswer:
    """What the model said, with those of its citations that are in the evidence, and how many were not."""

    text: str
    citation_ids: list[str]
    dropped: int


def answer_from(calls: ModelCalls, question: str, evidence: Sequence[RuleResult]) -> CitedAnswer:
    """Put the question and the evidence to the model, or raise `ModelError`."""
    ids = [rule.citation.snippet_id for rule in evidence]
    asked = json.dumps({"question": question, "passages": list(map(_passage_json, evidence))}, ensure_ascii=False)
    messages = Message("system", prompts.template(prompts.ANSWER).substitute()), Message("user", asked)
    request = Request(messages=messages, max_tokens=_REPLY_TOKENS, temperature=0.2, schema=_schema(ids))
    ask = ModelRequest(purpose="rules_answer", prompt=prompts.ANSWER, request=request, read=partial(_read, ids))
    return calls.ask(ask)


def _passage_json(rule: RuleResult) -> dict[str, str]:
    return {"id": rule.citation.snippet_id, "source": source_of(rule), "title": rule.title, "text": rule.text}


def _schema(ids: list[str]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": {
            "answer": {"type": "string", "maxLength": _ANSWER_LENGTH},
            "citation_ids": {"type": "array", "items": {"type": "string", "enum": ids}, "maxItems": len(ids)},
        },
        "required": ["answer", "citation_ids"],
        "additionalProperties": False,
    }


def _read(ids: list[str], text: str) -> CitedAnswer:
    reply = parse_json_reply(text)
    answer, cited = reply.get("answer") or "", reply.get("citation_ids") or []
    if "answer" not in reply or not (isinstance(answer, str) and is_storable(answer) and isinstance(cited, list)):
        raise malformed_reply("it needs `answer` as text and `citation_ids` as a list.")
    known = [snippet_id for snippet_id in cited if snippet_id in ids]
    return CitedAnswer(answer.strip(), list(dict.fromkeys(known)), len(cited) - len(known))
