"""The `ModelError` for each way that an endpoint can fail, with its cause and what to do about it."""

import re

from lanthorn.errors import ModelError
from lanthorn.llm.durations import format_seconds
from lanthorn.llm.providers.cut_prompts import SMALLEST_WINDOW
from lanthorn.llm.providers.error_response import ErrorResponse
from lanthorn.printable import printable

_SHORT_WAIT = 1.0
_LONGEST_QUOTE = 300
_KEY_TRACE = 8
_HOUR = 3600
_BAD_KEY = re.compile(r"api_key_invalid|api key (not valid|expired)")
_OUT_OF_CREDIT = re.compile(r"insufficient_quota|billing_hard_limit|credit[ _]balance|spend_limit|usage[ _]limit")
_DAILY_LIMIT = re.compile(r"per[ -]?day")
_NO_SUCH_MODEL = re.compile(r"model_not_found|(invalid|unknown|not a valid) model|no models? loaded")
_FILTERED = re.compile(r"content[ _](filter|management policy|policy)|was flagged|prohibited_content")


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
    """Return the error for a response that is not a model's reply, such as a web page."""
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


def prompt_cut(read: int) -> ModelError:
    """Return the error for a prompt that the endpoint cut short. The request can be made again with one that fits."""
    least = f" Even the DM's shortest prompt needs {SMALLEST_WINDOW:,}." if read < 0.75 * SMALLEST_WINDOW else ""
    return ModelError(
        f"The model's server read only {read:,} tokens of what it was sent, so the DM is now told less of the story."
        f"{least} Give the model a larger context there, and choose it again in Settings.",
        code="model_prompt_cut",
    )


def prompt_too_long(response: ErrorResponse, key: str | None) -> ModelError:
    """Return the error for a prompt that overflowed the context, when nothing new was learned of its size."""
    return ModelError(
        "The prompt is too long for the model's context. Lower LANTHORN_CONTEXT_TOKENS, or give the model a larger "
        f"context.{_quotation(response, key)}",
        code="model_bad_request",
    )


def filtered(details: str) -> ModelError:
    """Return the error for a prompt or a reply that the provider's filter stopped. `details` follows the advice."""
    message = f"The provider's content filter stopped the reply. Put it another way, or change the model.{details}"
    return ModelError(message, code="model_content_filter")


def gave_up(reason: str) -> ModelError:
    """Return the error for a reply that the provider ended with a fault, such as a tool call that it could not read."""
    message = f"The provider could not finish the model's reply ({reason}). Try again."
    return ModelError(message, code="model_malformed_reply", retry_after=0)


def thought_aloud() -> ModelError:
    """Return the error for a reply that proved to be reasoning. The gateway has adjusted, so a retry can work."""
    message = "The model began by thinking aloud, so its thoughts will be held back from now on. Try again."
    return ModelError(message, code="model_parameter_refused", retry_after=0)


def parameter_refused(parameter: str) -> ModelError:
    """Return the error for a refused parameter. The request can be made again at once, in a simpler form."""
    message = f"The endpoint refused the parameter {parameter}, so the next request will be simpler. Try again."
    return ModelError(message, code="model_parameter_refused", retry_after=0)


def explain(response: ErrorResponse, key: str | None) -> ModelError:
    """Name the cause of an endpoint's error. Its own words are quoted without the key."""
    status, said, wait = response.status, _quotation(response, key), response.seconds_to_wait
    number = f" ({status})" if status else ""
    if response.says(_FILTERED):
        return filtered(said)
    if status in {401, 403} or response.says(_BAD_KEY):
        cause = "refused the API key" if key else "needs an API key"
        message = f"The endpoint {cause}{number}. Check the key, and that it may use this model."
        # The words about a wrong key tend to show a part of it.
        return ModelError(message + (said if status == 403 else ""), code="model_unauthorized")
    if status == 402 or response.says(_OUT_OF_CREDIT):
        message = f"The endpoint's quota is used up{number}. Add credit to the account, or choose another model."
        return ModelError(message + said, code="model_rate_limited")
    if status == 429:
        return _rate_limited(response, said)
    retry_after = _SHORT_WAIT if wait is None else wait
    if status in {408, 504}:
        message = f"The endpoint timed out waiting for the model{number}. Try again."
        return ModelError(message, code="model_timeout", retry_after=retry_after)
    if response.says(_NO_SUCH_MODEL) or (status and (status < 400 or status in {404, 405, 410})):
        message = f"The model was not found{number}. Check its name, and the base URL, which usually ends in /v1."
        return ModelError(message + said, code="model_not_found")
    if status is None or status >= 500:
        message = f"The endpoint had a server error{number}. Try again {_when(wait)}."
        return ModelError(message + said, code="model_server_error", retry_after=retry_after)
    message = f"The endpoint rejected the request{number}. Check the model's settings, or choose another."
    return ModelError(message + said, code="model_bad_request")


def quotable(text: str, key: str | None) -> str:
    """Make an endpoint's words fit to store and show: one short line of valid text, with no trace of the key."""
    words = printable(" ".join(text.split())).encode(errors="replace").decode().split()
    return " ".join("[key]" if key and _shows_key(word, key) else word for word in words)[:_LONGEST_QUOTE]


def _shows_key(word: str, key: str) -> bool:
    """Whether a word holds the key or either end of it. A placeholder such as `x` is not sought inside other words."""
    if len(key) < _KEY_TRACE:
        return bool(re.search(rf"(?<!\w){re.escape(key)}(?!\w)", word))
    return key[:_KEY_TRACE] in word or key[-_KEY_TRACE:] in word


def _rate_limited(response: ErrorResponse, said: str) -> ModelError:
    wait = response.seconds_to_wait
    # Gemini's `retryDelay` can be under a minute even when the quota that ran out is the day's.
    if response.says(_DAILY_LIMIT) and (wait is None or (wait < _HOUR and any(response.find("quotaId")))):
        message = "The endpoint's daily limit was reached (429). Try again tomorrow, or choose another model."
        return ModelError(message + said, code="model_rate_limited")
    message = f"The endpoint's rate limit was reached (429). Try again {_when(wait)}."
    return ModelError(message + said, code="model_rate_limited", retry_after=_SHORT_WAIT if wait is None else wait)


def _when(seconds: float | None) -> str:
    return "shortly" if seconds is None else f"in {format_seconds(max(seconds, 1))}"


def _quotation(response: ErrorResponse, key: str | None) -> str:
    words = quotable(response.text, key)
    is_a_web_page = words.startswith("<")
    return f" It said: {words}" if words and not is_a_web_page else ""
