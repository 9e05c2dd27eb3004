"""Makes the REST routes from the operations' declarations. To find a route, search `operations/` for its path."""

import inspect
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import IO, Annotated, Any, get_args

from fastapi import APIRouter, Depends, Query
from pydantic import BaseModel

from lanthorn.api.auth import TheCaller, TheRuntime
from lanthorn.api.files import FILE_BODY, TheFile, TheLargeFile
from lanthorn.api.handlers import HANDLERS, refuse_unknown_generator
from lanthorn.auth.scopes import Need, format_scope
from lanthorn.operations import workbench
from lanthorn.operations.catalog import all_operations
from lanthorn.operations.core.operation import Operation

AnyOperation = Operation[..., Any]

_CAMPAIGN = "/campaigns/{campaign_id}"
_FILES = {bytes: TheFile, IO[bytes]: TheLargeFile}
# The group in OpenAPI of each module's routes. Any other module's routes are grouped by the name of its folder.
_TAGS = {
    "adventures": ("adventures", "dm_notes", "session_zero"),
    "campaigns": ("scene", "rewind", "undo"),
    "encounters": ("encounters", "previews"),
    "events": ("events",),
    "export and import": ("export_import", "journal"),
    "game systems": ("game_systems",),
    "house rules and sheets": ("house_rules", "simple_sheets"),
    "ledger and lore": ("ledger", "lore"),
    "memories": ("memories",),
    "monsters": ("monsters",),
    "proposals": ("story", "proposals"),
    "recaps": ("recaps",),
    "rules": ("rules", "adapters"),
    "running a table": ("live_table", "gm_table", "maps", "invites"),
    "sessions": ("sessions", "checks", "context"),
    "settings": ("access", "settings", "trial"),
    "turns": ("turns", "turn_history", "retell"),
}


def make_routers() -> Iterator[APIRouter]:
    """Yield a router for each module of operations. FastAPI finishes building one only when a request reaches it."""
    for module, operations in groupby(all_operations(), lambda it: it.run.__module__):
        _, _, folder, *rest = module.split(".")
        tag = next((tag for tag, modules in _TAGS.items() if (folder, *rest)[-1] in modules), folder)
        router = APIRouter()
        for operation in operations:
            _add_routes(router, operation, operation.tag or tag)
        if module == workbench.__name__:
            guard = _scope_check(workbench.refuse_unknown_tool.scopes)
            path = f"{_CAMPAIGN}/workbench/{{_tool}}/generate"
            router.post(path, include_in_schema=False, dependencies=[guard])(refuse_unknown_generator)
        yield router


def _add_routes(router: APIRouter, operation: AnyOperation, tag: str) -> None:
    if operation.route is None:
        return
    (method, path), name = operation.route.split(), operation.run.__name__
    served = [(path, name, operation.scopes)]
    if operation.parameters.get("campaign_id") == str | None:
        in_campaign = (path, f"{name}_in_campaign", operation.scopes_in_campaign or operation.scopes)
        served = [(path.removeprefix(_CAMPAIGN), name, operation.scopes), in_campaign]
    has_a_file = any(kind in _FILES for kind in operation.parameters.values())
    for path, name, scopes in served:
        handler, options = HANDLERS.get(operation) or (_derive_handler(operation, method, path), {})
        extra = options.get("openapi_extra", FILE_BODY if has_a_file and not options else {})
        router.add_api_route(
            path,
            handler,
            methods=[method],
            name=name,
            description=inspect.getdoc(operation.run),
            status_code=operation.status,
            tags=[tag],
            dependencies=[_scope_check(scopes)],
            **options | {"openapi_extra": extra | ({"x-scopes": list(map(format_scope, scopes))} if scopes else {})},
        )


def _scope_check(scopes: tuple[Need, ...]) -> Any:
    """Return a dependency that refuses a caller before their input is looked at."""

    async def check(caller: TheCaller) -> None:
        caller.require(*scopes)

    return Depends(check)


def _derive_handler(operation: AnyOperation, method: str, path: str) -> Callable[..., Any]:
    """Make a function that calls the operation, with a signature that tells FastAPI where each argument comes from."""
    # OpenAPI lists the id of an optional campaign after the other ids, and generated clients take them in that order.
    names = sorted(operation.parameters, key=lambda name: operation.parameters[name] == str | None)
    declared = (_parameter_for(operation, name, method, path) for name in names)
    wanted = [_parameter("runtime", TheRuntime), _parameter("caller", TheCaller), *filter(None, declared)]
    request = next((name for name, kind in operation.parameters.items() if _is_model(kind)), None)

    def handle(runtime: TheRuntime, caller: TheCaller, body: BaseModel | None = None, **given: Any) -> Any:
        if request:
            given[request] = operation.parameters[request]() if body is None and operation.optional_body else body
        if "campaign_id" in operation.parameters:
            given.setdefault("campaign_id", None)
        response = operation(runtime, caller, **given)
        return None if operation.status == 204 else response

    returned = None if operation.status == 204 else operation.response
    handle.__signature__ = inspect.Signature(wanted, return_annotation=returned)  # type: ignore[attr-defined]
    return handle


def _parameter_for(operation: AnyOperation, name: str, method: str, path: str) -> inspect.Parameter | None:
    """Return the handler's parameter for one of the operation's, or None if no part of a request gives it."""
    kind = operation.parameters[name]
    if f"{{{name}}}" in path:
        return _parameter(name, str if kind == str | None else kind)
    if kind in _FILES:
        return _parameter(name, _FILES[kind])
    if not _is_model(kind):
        return _parameter(name, kind, default=False) if kind is bool else None
    if method in ("GET", "DELETE"):
        return _parameter("body", Annotated[kind, Query()])
    if operation.optional_body or type(None) in get_args(kind):
        return _parameter("body", kind | None, default=None)
    return _parameter("body", kind)


def _is_model(kind: Any) -> bool:
    return any(isinstance(it, type) and issubclass(it, BaseModel) for it in (kind, *get_args(kind)))


def _parameter(name: str, kind: Any, **default: Any) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, annotation=kind, **default)
