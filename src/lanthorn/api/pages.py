"""The web app's files, and the link that signs a browser in."""

from contextlib import suppress
from pathlib import Path

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse, PlainTextResponse, RedirectResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Scope

from lanthorn.api.auth import COOKIE, TheRuntime, browser_token, check_host
from lanthorn.errors import UnauthenticatedError
from lanthorn.operations.core.sign_in import BROWSER_SECONDS, sign_in

BUNDLE = Path(__file__).parent / "static"

_NOT_BUILT = "The web app is not built. Install Node 20.19 or later and start again, or use the `play` command.\n"
# Python's own guesses come from the registry on Windows, where a script can be text/plain, which no browser runs.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}

router = APIRouter(include_in_schema=False)


class _Assets(StaticFiles):
    """Static files that are cached for ever, since each has a hash of its content in its name."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # A guess may be wrong, and must not outlast its correction.
        if media_type := MEDIA_TYPES.get(Path(path).suffix):
            response.headers["Content-Type"] = media_type
            response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response


def assets() -> ASGIApp:
    """The app's scripts, styles and fonts, compressed for a phone on a slow network."""
    return GZipMiddleware(_Assets(directory=BUNDLE / "assets"), compresslevel=6)


@router.get("/")
def home(request: Request, runtime: TheRuntime, token: str | None = None) -> Response:
    """Serve the home page. A token in the URL is exchanged for a cookie and removed by a redirect."""
    if token is None:
        return app_page(request)
    check_host(request, runtime)
    response = RedirectResponse("/", status_code=303)
    with suppress(UnauthenticatedError):  # The app then says how to sign in.
        own = sign_in(runtime, token, browser_token(request))
        is_https = request.url.scheme == "https"
        response.set_cookie(COOKIE, own, BROWSER_SECONDS, secure=is_https, httponly=True, samesite="strict")
    return response


@router.get("/settings")
@router.get("/library")
@router.get("/solo")
@router.get("/new")
@router.get("/systems")
@router.get("/systems/{_view:path}")
@router.get("/characters/{_view:path}")
@router.get("/campaigns/{_view:path}")
def app_page(request: Request) -> Response:
    """Serve the single-page app's index.html, at the address of each of its views."""
    if not (BUNDLE / "index.html").is_file():
        return PlainTextResponse(_NOT_BUILT)
    response = FileResponse(BUNDLE / "index.html", media_type="text/html", headers={"Cache-Control": "no-cache"})
    if COOKIE in request.cookies and browser_token(request) is None:
        response.delete_cookie(COOKIE)  # It signs nobody in, and may be a bearer token.
    return response
