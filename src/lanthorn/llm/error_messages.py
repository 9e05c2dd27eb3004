"""Recognising the two errors that teach us about a model: it takes no tools, or its context is too small.

In each function `status` is None for an error that came inside a 200 and named no status.
"""

import re
from typing import Any

from lanthorn.llm.failures import error_text

_ABOUT_THE_ACCOUNT = {401, 402, 403, 429}
_RATE_LIMIT = re.compile(r"rate[ _-]?limit|too many requests|per minute|quota")
_OVERFLOW = re.compile(
    r"context[ _](length|size|window)|\bn_ctx\b|maximum model length|max_model_len|prompt is too long"
    r"|input tokens exceed"
)
_STATED_WINDOW = re.compile(
    r"(?:context (?:length|size|window)(?: is| of)?(?: only)? \(?"
    r"|maximum model length of |max_model_len ?[=(](?:max_total_tokens=)?|configured limit of |\bn_ctx\W{1,3})"
    r"([1-9]\d{0,2}(?:,\d{3}){1,2}|[1-9]\d{2,8})\b"
)
_NO_TOOLS = re.compile(
    r"not support (tools|tool[ _](use|call)|function call)|support tool use|param requires --jinja"
    r"|tool choice requires|cannot use tools|(tool|function) calling is not (supported|enabled)"
)
_NAMES_TOOLS = re.compile(r"\b(tools|tool_choice)\b")
_MODEL_MISUSED_A_TOOL = re.compile(r"tool_use_failed|tool call validation")


def is_overflow(status: int | None, body: Any) -> bool:
    """Whether an error says that the prompt does not fit the model's context."""
    return not _is_about_the_account(status, body) and bool(_OVERFLOW.search(_words(body)))


def stated_window(body: Any) -> int | None:
    """The size of the context in tokens, if an overflow error states it. llama.cpp gives it a field of its own."""
    field = f" n_ctx: {body.get('n_ctx')}" if isinstance(body, dict) else ""
    stated = _STATED_WINDOW.search(_words(body) + field)
    return int(stated[1].replace(",", "")) if stated else None


def refuses_tools(status: int | None, body: Any) -> bool:
    """Whether an error, in answer to a request with tools, says that the endpoint will not take them."""
    words = _words(body)
    if _is_about_the_account(status, body) or _OVERFLOW.search(words) or _MODEL_MISUSED_A_TOOL.search(words):
        return False
    return bool(_NO_TOOLS.search(words) or (status in {None, 400, 422, 501} and _NAMES_TOOLS.search(words)))


def _is_about_the_account(status: int | None, body: Any) -> bool:
    return status in _ABOUT_THE_ACCOUNT or bool(_RATE_LIMIT.search(_words(body)))


def _words(body: Any) -> str:
    labels = f" {body.get('code')} {body.get('type')}" if isinstance(body, dict) else ""
    return (error_text(body) + labels).lower()
