"""An error as an endpoint sent it, and what it says: its words, its cause and how long to wait."""

import json
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

_ABOUT_THE_ACCOUNT = {401, 402, 403, 429}
_ABOUT_THE_REQUEST = {None, 400, 422, 501}
_RATE_LIMIT = re.compile(r"rate[ _-]?limit|too many requests|per minute|quota")
_OVERFLOW = re.compile(
    r"context[ _](length|size|window)|\bn_ctx\b|maximum model length|max_model_len|prompt is too long"
    r"|input tokens exceed|maximum number of tokens allowed"
)
_STATED_WINDOW = re.compile(
    r"(?:context (?:length|size|window)(?: is| of)?(?: only)? \(?|tokens > |tokens allowed \(?"
    r"|maximum model length of |max_model_len ?[=(](?:max_total_tokens=)?|configured limit of |\bn_ctx\W{1,3})"
    r"([1-9]\d{0,2}(?:,\d{3}){1,2}|[1-9]\d{2,8})\b"
)
_LIMIT_TOO_HIGH = re.compile(
    r"max_?(completion_|new_|output_?)?tokens.{0,80}(too large|less than|at most|range|exceed|[<>])"
    r"|\d in the (completion|output)|requested \d+ output tokens"
)
_NO_TOOLS = re.compile(
    r"not support (tools|tool[ _](use|call)|function call)|support tool use|param requires --jinja"
    r"|tool choice requires|cannot use tools|(tool|function) calling is not (supported|enabled)"
)
_NAMES_TOOLS = re.compile(r"\b(tools|tool_choice)\b")
_MODEL_MISUSED_A_TOOL = re.compile(r"tool_use_failed|tool call validation")
_WAIT_IN_WORDS = re.compile(r"(?:try again|retry) (?:in|after) ((?:\d+(?:\.\d+)? ?[a-z]+)+)")
_SECONDS_IN = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}


class ErrorResponse(Exception):  # noqa: N818 - it is a response
    """An endpoint's error. `status` is None for one that came inside a 200 and named no status.

    The body may quote the API key, so this is never shown or logged. `failures.explain` makes the message.
    """

    def __init__(self, status: int | None, body: Any, headers: Mapping[str, str] | None = None) -> None:
        super().__init__("The endpoint reported an error.")
        self.body = _parse(body)
        self.headers = headers or {}
        codes = (code for code in self.find("code") if isinstance(code, int) and 400 <= code < 600)
        self.status = status or next(codes, None)

    @property
    def text(self) -> str:
        """The words of the error, whichever of the usual shapes it has."""
        return _text_of(self.body)

    def says(self, pattern: re.Pattern[str]) -> bool:
        """Whether the error's words or its labels, in lower case, match a pattern."""
        return bool(pattern.search(self._words))

    def find(self, field: str) -> Iterator[Any]:
        """Yield every value that a field of this name has, at any depth of the body."""
        pending = [self.body]
        for part in pending:
            if isinstance(part, dict) and part.get(field) is not None:
                yield part[field]
            pending += part.values() if isinstance(part, dict) else part if isinstance(part, list) else ()

    @property
    def is_about_the_request(self) -> bool:
        """Whether a different request might be accepted."""
        return self.status in _ABOUT_THE_REQUEST and not self._is_about_the_account

    @property
    def is_overflow(self) -> bool:
        """Whether the prompt does not fit the model's context."""
        return not self._is_about_the_account and self.says(_OVERFLOW)

    @property
    def refuses_limit(self) -> bool:
        """Whether a lower limit on the reply might be accepted. Some count it towards a request's size, with a 413."""
        return self.status == 413 or (self.is_about_the_request and self.says(_LIMIT_TOO_HIGH))

    @property
    def stated_window(self) -> int | None:
        """The size of the context in tokens, if an overflow states it. llama.cpp gives it a field of its own."""
        stated = _STATED_WINDOW.search(f"{self._words} n_ctx: {next(self.find('n_ctx'), None)}")
        return int(stated[1].replace(",", "")) if stated else None

    @property
    def refuses_tools(self) -> bool:
        """Whether the error, in answer to a request with tools, says that the endpoint will not take them."""
        if self._is_about_the_account or self.says(_OVERFLOW) or self.says(_MODEL_MISUSED_A_TOOL):
            return False
        return self.says(_NO_TOOLS) or (self.is_about_the_request and self.says(_NAMES_TOOLS))

    @property
    def seconds_to_wait(self) -> float | None:
        """How long the endpoint asks to be left alone, if it says so in a header, a field or its words."""
        if (milliseconds := _number(self.headers.get("retry-after-ms"))) is not None:
            return milliseconds / 1000
        header = self.headers.get("retry-after", "")
        for stated in (header, *self.find("retryDelay"), *self.find("retry_after_seconds")):
            if (seconds := _number(str(stated).removesuffix("s"))) is not None:
                return seconds
        with suppress(ValueError, OverflowError):
            return max(parsedate_to_datetime(header).timestamp() - time.time(), 0)
        if reset := _number(next(self.find("X-RateLimit-Reset"), None)):  # OpenRouter gives a time, in milliseconds.
            return max(reset / 1000 - time.time(), 0)
        words = _WAIT_IN_WORDS.search(self._words)
        parts = re.findall(r"([\d.]+) ?(ms|[smh])", words[1]) if words else ()
        return sum(float(number) * _SECONDS_IN[unit] for number, unit in parts) if parts else None

    @property
    def _is_about_the_account(self) -> bool:
        return self.status in _ABOUT_THE_ACCOUNT or self.says(_RATE_LIMIT)

    @property
    def _words(self) -> str:
        labels = (label for field in ("code", "type", "reason", "quotaId") for label in self.find(field))
        return " ".join([self.text, *map(str, labels)]).lower()


def _parse(body: Any) -> Any:
    if isinstance(body, bytes):
        body = body.decode(errors="replace")
    if isinstance(body, str) and body.lstrip().startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            return json.loads(body)
    return body


def _text_of(body: Any) -> str:
    if isinstance(body, list):
        return " ".join(map(_text_of, body))
    if not isinstance(body, dict):
        return "" if body is None else str(body)
    # OpenRouter's own message names no cause. That of the provider behind it is in `metadata.raw`, often as JSON.
    fields = ("error", "message", "detail", "msg", "loc", "param", "metadata", "raw", "reasons")
    return " ".join(dict.fromkeys(filter(None, (_text_of(_parse(body.get(field))) for field in fields))))


def _number(text: object) -> float | None:
    return float(str(text)) if re.fullmatch(r"\d{1,14}(\.\d+)?", str(text)) else None
