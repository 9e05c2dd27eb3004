"""The ASGI application."""

from typing import Any

from fastapi import APIRouter, FastAPI
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from lanthorn import __version__
from lanthorn.api import pages
from lanthorn.api.auth import TheCaller, check_host
from lanthorn.api.middleware import Guards
from lanthorn.api.problems import Problem, add_error_handlers
from lanthorn.api.routes import make_routers
from lanthorn.operations.core.published_names import with_published_names
from lanthorn.operations.core.runtime import Runtime

PREFIX = "/api/v1/rpg"


class _App(FastAPI):
    _published: dict[str, Any] | None = None

    def openapi(self) -> dict[str, Any]:
        self._published = self._published or with_published_names(super().openapi())
        return self._published


def create_app(runtime: Runtime | None, *, with_mcp: bool = False) -> FastAPI:
    """The API under both of its prefixes, and the web app. With no runtime it can only describe itself."""
    app = _App(title="Lanthorn", version=__version__, openapi_url=None, generate_unique_id_function=lambda it: it.name)
    app.state.runtime = runtime
    add_error_handlers(app)
    uploads = [f"{PREFIX}/{it}" for it in ("media", "campaigns/import", "campaigns/[^/]+/maps")]
    app.add_middleware(Guards, upload_paths=uploads)

    api = APIRouter(responses={"4XX": {"model": Problem, "description": "A problem document"}})
    for router in make_routers():
        api.include_router(router)
    about = _about(app)
    app.add_middleware(_with_short_prefix)
    for prefix in ("", PREFIX):
        app.include_router(about, prefix=prefix, include_in_schema=not prefix)

    if runtime and with_mcp:
        _add_mcp(app, runtime)
    app.include_router(pages.router)
    if (pages.BUNDLE / "assets").is_dir():
        app.mount("/assets", pages.assets())
    # Last, since FastAPI finishes building each router that a request passes, and the first page needs none of these.
    app.include_router(api, prefix=PREFIX)
    return app


def _with_short_prefix(app: ASGIApp) -> ASGIApp:
    """Serve `/api` by the same routes. Including them a second time would have each built twice at start-up."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        if path.startswith("/api/") and not path.startswith(f"{PREFIX}/"):
            scope = {**scope, "path": PREFIX + path.removeprefix("/api")}
        await app(scope, receive, send)

    return serve


def _add_mcp(app: FastAPI, runtime: Runtime) -> None:
    from lanthorn.mcp.http import Endpoint  # The SDK is slow to import, and most servers never need it.

    endpoint = Endpoint(runtime, check_host)
    app.router.routes.append(Route("/mcp", endpoint))  # A mount would redirect to /mcp/.
    app.router.lifespan_context = endpoint.lifespan


def _about(app: FastAPI) -> APIRouter:
    router = APIRouter()

    @router.get("/health")
    async def health() -> dict[str, str]:
        """Answers once the server is up. It needs no token."""
        return {"status": "ok", "version": __version__}

    @router.get("/openapi.json", include_in_schema=False)
    def openapi(_caller: TheCaller) -> dict[str, Any]:
        return app.openapi()

    return router
