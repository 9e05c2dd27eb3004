"""Who is calling: a bearer token, or the cookie of a browser that has signed in."""

import socket
from contextlib import suppress
from ipaddress import ip_address
from typing import Annotated

from fastapi import Depends, Header, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.errors import ForbiddenError
from lanthorn.operations.core.access import admit
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.sign_in import is_browser_token

COOKIE = "lanthorn_token"


async def _runtime(request: Request) -> Runtime:
    runtime: Runtime = request.app.state.runtime
    return runtime


TheRuntime = Annotated[Runtime, Depends(_runtime)]


def _caller(
    request: Request,
    runtime: TheRuntime,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
    idempotency_key: Annotated[str | None, Header(max_length=limits.IDEMPOTENCY_KEY)] = None,
) -> Caller:
    if bearer:
        request.state.token = bearer.credentials
    elif token := browser_token(request):
        check_host(request, runtime)
        _check_same_origin(request)
        request.state.token = token
    return admit(runtime, getattr(request.state, "token", None), idempotency_key)


def browser_token(request: Request) -> str | None:
    """The token in the cookie. Only one that was made for a browser counts, and never one that was printed."""
    token = request.cookies.get(COOKIE)
    return token if token and is_browser_token(token) else None


def check_host(request: Request, runtime: Runtime) -> None:
    """A stranger's name that resolves to this machine must not be taken for it. An address cannot be such a name."""
    host = request.headers.get("host", "").casefold()
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    with suppress(ValueError):
        ip_address(name)
        return
    own = socket.gethostname().casefold()
    allowed = runtime.settings.allowed_hosts.casefold().replace(",", " ").split()
    if name not in {"localhost", own, f"{own}.local", *allowed}:
        raise ForbiddenError(
            "Lanthorn is not known by this host name. Add it to LANTHORN_ALLOWED_HOSTS.", code="unknown_host"
        )


def _check_same_origin(request: Request) -> None:
    """SameSite does not tell one port of localhost from another, so the cookie needs this as well."""
    origin, site = request.headers.get("origin"), request.headers.get("sec-fetch-site")
    is_foreign = origin is not None and origin.partition("://")[2] != request.headers.get("host")
    if is_foreign or site not in (None, "same-origin", "none"):
        raise ForbiddenError("The cookie counts only on Lanthorn's own pages. Send a bearer token.", code="cross_site")


TheCaller = Annotated[Caller, Depends(_caller)]
