"""Where a model is served, and an HTTP client that sends only what it was given, and only there."""

import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from lanthorn.llm.providers.error_response import ErrorResponse

if TYPE_CHECKING:
    from ssl import SSLContext

    import httpx2

PLACEHOLDER_KEY = "lanthorn-sets-the-key"
"""What an SDK is given as its key, so that it looks for none in the environment. It is never sent."""

_SECONDS_TO_CONNECT = 10
_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|::1")
# The SDKs take further headers from environment variables, which may hold the credentials of another service.
_HEADERS_KEPT = re.compile(
    r"host|accept(-encoding)?|connection|content-(type|length)|user-agent|anthropic-(beta|version)"
)
_OPENAI_ACCOUNT_HEADERS = ("openai-organization", "openai-project")


@dataclass(frozen=True, slots=True, kw_only=True)
class Endpoint:
    """An address, its API key, and what Lanthorn wants of the model there."""

    base_url: str
    key: str | None = field(default=None, repr=False)
    timeout: float
    """The longest that the model may stay silent, in seconds."""
    wanted_window: int = 8192
    """The tokens of the longest prompt with its reply, for a server that is told what context to load."""
    before_request: "Callable[[httpx2.Request], Awaitable[None]] | None" = None

    def root(self, *suffixes: str) -> str:
        """The address without these endings, taken off in order, to which another API's path can be added."""
        address = self.base_url
        for suffix in suffixes:
            address = address.removesuffix(suffix)
        return address


def make_client(endpoint: Endpoint, headers: Mapping[str, str]) -> "httpx2.AsyncClient":
    """Make a client that adds `headers` to each request, follows no redirect, and reaches loopback without a proxy.

    It raises `ErrorResponse` for an error status before an SDK sees it, so no library can send a request again.
    """
    import httpx2

    host = urlsplit(endpoint.base_url).hostname or ""
    also_kept = _OPENAI_ACCOUNT_HEADERS if host.endswith(".openai.com") else ()

    async def set_headers(request: httpx2.Request) -> None:
        for name in [it for it in request.headers if not (_HEADERS_KEPT.fullmatch(it) or it in also_kept)]:
            del request.headers[name]
        request.headers.update({name: value for name, value in headers.items() if name not in request.headers})
        if endpoint.before_request:
            await endpoint.before_request(request)

    async def raise_for_status(response: httpx2.Response) -> None:
        if not response.is_success:
            raise ErrorResponse(response.status_code, await response.aread(), response.headers)

    trusts_environment = not _LOOPBACK.fullmatch(host)
    return httpx2.AsyncClient(
        timeout=time_limits(endpoint.timeout),
        trust_env=trusts_environment,
        verify=_load_certificates(trusts_environment),
        event_hooks={"request": [set_headers], "response": [raise_for_status]},
    )


@cache
def _load_certificates(trusts_environment: bool) -> "SSLContext":
    """Load the trusted certificates once, since that takes longer than all the rest of making a client."""
    import httpx2

    return httpx2.create_ssl_context(trust_env=trusts_environment)


def time_limits(seconds: float) -> "httpx2.Timeout":
    """Allow a model this long to answer, but not a dead address."""
    import httpx2

    return httpx2.Timeout(seconds, connect=min(seconds, _SECONDS_TO_CONNECT))
