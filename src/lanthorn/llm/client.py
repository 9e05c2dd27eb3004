"""Making an `openai` client that sends only what it was given."""

import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from lanthorn.llm import failures

if TYPE_CHECKING:
    import httpx2
    from openai import AsyncOpenAI

# Given no key, the client would take OPENAI_API_KEY and send it to whichever endpoint this is.
_NO_KEY = "lanthorn-has-no-key"
_SECONDS_TO_CONNECT = 10
_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|::1")


def make_client(
    base_url: str, api_key: str | None, *, before_request: "Callable[[httpx2.Request], Awaitable[None]] | None" = None
) -> "AsyncOpenAI":
    """A client for one endpoint that never retries, follows no redirect, and reaches loopback without a proxy."""
    import httpx2
    import openai

    host, key = urlsplit(base_url).hostname or "", api_key or _NO_KEY
    headers: dict[str, Any] = {"Authorization": f"Bearer {key}"}
    if not host.endswith(".openai.com"):
        headers |= {"OpenAI-Organization": openai.omit, "OpenAI-Project": openai.omit}
    hooks = [before_request] if before_request else []
    http = httpx2.AsyncClient(trust_env=not _LOOPBACK.fullmatch(host), event_hooks={"request": hooks})
    return openai.AsyncOpenAI(base_url=base_url, api_key=key, max_retries=0, default_headers=headers, http_client=http)


def time_limits(seconds: float) -> "httpx2.Timeout":
    """Allow a model this long to answer, but not a dead address."""
    import httpx2

    return httpx2.Timeout(seconds, connect=min(seconds, _SECONDS_TO_CONNECT))


@contextmanager
def as_model_errors(client: "AsyncOpenAI", timeout: float) -> Iterator[None]:
    """Turn the client's failures into `ModelError`, unchained because the originals may quote the key."""
    import httpx2
    import openai

    try:
        yield
    except openai.APIStatusError as error:
        retry_header = error.response.headers.get("retry-after")
        raise failures.status_error(error.status_code, error.body, client.api_key, retry_header) from None
    except openai.APIConnectionError as error:
        if isinstance(error, openai.APITimeoutError) and not isinstance(error.__cause__, httpx2.ConnectTimeout):
            raise failures.timed_out(timeout) from None
        raise failures.unreachable(client.base_url.netloc.decode()) from None
    except openai.APIError as error:
        raise failures.status_error(failures.status_in_reply(error.body) or 500, error.body, client.api_key) from None
    except (httpx2.TimeoutException, TimeoutError):
        raise failures.timed_out(timeout) from None
    except httpx2.RequestError:
        raise failures.broke_off() from None
