"""The `ModelError` for each way that an endpoint can fail, with its cause and what to do about it."""

import math
import re
import time
from email.utils import parsedate_to_datetime
from typing import Any

from lanthorn.errors import ModelError

_SHORT_WAIT = 1.0
_LONGEST_QUOTE = 300
_OUT_OF_CREDIT = re.compile(r"insufficient_quota|billing_hard_limit|credit[ _]balance|spend_limit|usage_limit")
_NO_SUCH_MODEL = re.compile(r"model_not_found|(invalid|unknown|not a valid) model|no models? loaded", re.IGNORECASE)


def timed_out(seconds: float) -> ModelError:
    """Return the error for an endpoint that stayed silent for too long."""
    return ModelError(
        f"The model timed out: it said nothing for {seconds:g} seconds. Try again, or raise LANTHORN_MODEL_TIMEOUT.",
        code="model_timeout",
        retry_after=_SHORT_WAIT,
    )


def unreachable(address: str) -> ModelError:
    """Return the error for an endpoint that could not be connected to."""
    return ModelError(
        f"The model's endpoint at {address} cannot be reached. Check the address, the network, and that it is running.",
        code="model_unreachable",
        retry_after=_SHORT_WAIT,
    )


def broke_off() -> ModelError:
    """Return the error for a reply that began and never ended."""
    message = "The connection to the model broke off in the middle of its reply. Try again."
    return ModelError(message, code="model_unreachable", retry_after=_SHORT_WAIT)


def not_a_completion() -> ModelError:
    """Return the error for a response that is not a chat completion, such as a web page."""
    message = "The endpoint's answer was not a chat completion. Check the base URL, which usually ends in /v1."
    return ModelError(message, code="model_malformed_reply", retry_after=0)


def tools_refused() -> ModelError:
    """Return the error for refused tools. The request can be made again without them."""
    message = "The endpoint refused tool calls, so the model will be asked for JSON instead. Try again."
    return ModelError(message, code="model_tools_refused")


def window_learned(window: int) -> ModelError:
    """Return the error for a newly learned context size. The request can be made again with a prompt that fits."""
    message = f"The model's context holds only {window:,} tokens, so the next prompt will be shorter. Try again."
    return ModelError(message, code="model_window_learned")


def prompt_too_long(body: Any, key: str) -> ModelError:
    """Return the error for a prompt that overflowed the context, when nothing new was learned of its size."""
    return ModelError(
        "The prompt is too long for the model's context. Lower LANTHORN_CONTEXT_TOKENS, or give the model a larger "
        f"context.{_quotation(body, key)}",
        code="model_bad_request",
    )


def thought_aloud() -> ModelError:
    """Return the error for a reply that proved to be reasoning. The gateway has adjusted, so a retry can work."""
    message = "The model began by thinking aloud, so its thoughts will be held back from now on. Try again."
    return ModelError(message, code="model_parameter_refused", retry_after=0)


def parameter_refused(parameter: str) -> ModelError:
    """Return the error for a refused parameter. The request can be made again at once, in a simpler form."""
    message = f"The endpoint refused the parameter {parameter}, so the next request will be simpler. Try again."
    return ModelError(message, code="model_parameter_refused", retry_after=0)


def status_error(status: int, body: Any, key: str, retry_header: str | None = None) -> ModelError:
    """Explain an error status. `body` is the endpoint's own account, which is quoted without the key."""
    said = _quotation(body, key)
    wait = _seconds_to_wait(retry_header)
    if status in {401, 403}:
        # A 401's own words tend to show a part of the key.
        message = f"The endpoint refused the API key ({status}). Check the key, and that it may use this model."
        return ModelError(message + (said if status == 403 else ""), code="model_unauthorized")
    if status == 402 or (status == 429 and _OUT_OF_CREDIT.search(str(body))):
        message = f"The endpoint's quota is used up ({status}). Add credit to the account, or choose another model."
        return ModelError(message + said, code="model_rate_limited")
    if status == 429:
        message = f"The endpoint's rate limit was reached (429). Try again in {max(math.ceil(wait), 1)} s."
        return ModelError(message + said, code="model_rate_limited", retry_after=wait)
    if status in {408, 504}:
        message = f"The endpoint timed out waiting for the model ({status}). Try again."
        return ModelError(message, code="model_timeout", retry_after=wait)
    if status >= 500:
        message = f"The endpoint had a server error ({status}). Try again shortly."
        return ModelError(message + said, code="model_server_error", retry_after=wait)
    if status < 400 or status in {404, 405, 410} or _NO_SUCH_MODEL.search(str(body)):
        message = f"The model was not found ({status}). Check its name, and the base URL, which usually ends in /v1."
        return ModelError(message + said, code="model_not_found")
    message = f"The endpoint rejected the request ({status}). Check the model's settings, or choose another."
    return ModelError(message + said, code="model_bad_request")


def status_in_reply(error: Any) -> int | None:
    """The status of an error that came inside a 200, if its `code` tells one."""
    code = error.get("code") if isinstance(error, dict) else None
    return code if isinstance(code, int) and 400 <= code < 600 else None


def error_text(body: Any) -> str:
    """The words of an error body, whichever of the usual shapes it has."""
    if isinstance(body, list):
        return " ".join(map(error_text, body))
    if not isinstance(body, dict):
        return "" if body is None else str(body)
    fields = ("error", "message", "detail", "msg", "loc", "param")
    return " ".join(error_text(body[field]) for field in fields if body.get(field))


def without_key(text: str, key: str) -> str:
    """Hide every word that shows the key, or either end of it."""
    if not key:
        return text
    traces = {key, key[:8], key[-8:]}
    return re.sub(r"\S+", lambda word: "[key]" if any(trace in word[0] for trace in traces) else word[0], text)


def _quotation(body: Any, key: str) -> str:
    words = " ".join(without_key(error_text(body), key).split())
    is_a_web_page = words.startswith("<")
    return f" It said: {words[:_LONGEST_QUOTE]}" if words and not is_a_web_page else ""


def _seconds_to_wait(header: str | None) -> float:
    if header and re.fullmatch(r"\d{1,9}(\.\d+)?", header):
        return float(header)
    try:
        return max(parsedate_to_datetime(header or "").timestamp() - time.time(), 0)
    except (ValueError, OverflowError):
        return _SHORT_WAIT
