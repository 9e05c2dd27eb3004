"""Finding what really went wrong under the exceptions that pydantic-ai and the SDKs wrap round it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

import httpx2
from pydantic_ai.exceptions import (
    ModelAPIError,
    ModelConnectionError,
    ModelHTTPError,
    ModelRateLimitError,
    UnexpectedModelBehavior,
)

from lanthorn.errors import ModelError
from lanthorn.llm.providers import failures
from lanthorn.llm.providers.endpoint import Endpoint
from lanthorn.llm.providers.error_response import ErrorResponse


@contextmanager
def as_model_errors(
    endpoint: Endpoint, timeout: float, learn: Callable[[ErrorResponse], ModelError | None] = lambda _: None
) -> Iterator[None]:
    """Turn a request's failure into a `ModelError`, unchained because the original may quote the key.

    `learn` sees an endpoint's own error first, and may return the error to raise for it.
    """
    try:
        yield
    except Exception as error:
        cause = _cause_of(error, endpoint, timeout)
        if isinstance(cause, ErrorResponse):
            raise learn(cause) or failures.explain(cause, endpoint.key) from None
        if cause is None:
            raise
        raise cause from None


def _cause_of(error: BaseException, endpoint: Endpoint, timeout: float) -> ErrorResponse | ModelError | None:
    chain = list(_chain(error))
    for link in chain:
        match link:
            case ErrorResponse() | ModelError():
                return link
            case httpx2.ConnectError() | httpx2.ConnectTimeout() | httpx2.ProxyError():
                return failures.unreachable(urlsplit(endpoint.base_url).netloc)
            case httpx2.TimeoutException() | TimeoutError():
                return failures.timed_out(timeout)
            case httpx2.RequestError():
                return failures.broke_off()
    if isinstance(error, ModelAPIError):
        return _error_in_stream(error, chain)
    # An SDK meets an event of the wrong shape with whichever built-in error that shape causes.
    misshapen = (UnexpectedModelBehavior, AssertionError, AttributeError, LookupError, TypeError, ValueError)
    return failures.not_a_completion() if isinstance(error, misshapen) else None


def _error_in_stream(error: ModelAPIError, chain: list[BaseException]) -> ErrorResponse | ModelError:
    """Read a failure that came after a 200. The SDK's own exception, which is last, has the whole of its body."""
    bodies = [body for link in chain if (body := getattr(link, "body", None))]
    if not (bodies or error.in_stream):
        return failures.broke_off() if isinstance(error, ModelConnectionError) else failures.not_a_completion()
    status = error.status_code if isinstance(error, ModelHTTPError) and error.status_code >= 400 else None
    body = bodies[-1] if bodies else {"message": error.message, "code": error.provider_error_code}
    return ErrorResponse(429 if isinstance(error, ModelRateLimitError) else status, body)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__
