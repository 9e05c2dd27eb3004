"""Declaring an operation. Its REST route, its MCP tool and its rows in the manual are all made from one declaration."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Concatenate, Generic, Literal, ParamSpec, TypeVar, get_type_hints

from pydantic import BaseModel

from lanthorn.auth.caller import Caller, KeyedRequest
from lanthorn.auth.scopes import Need
from lanthorn.errors import InvalidError
from lanthorn.operations.core.idempotency import key_route, stored_key
from lanthorn.operations.core.runtime import Runtime

P = ParamSpec("P")
R = TypeVar("R")

Effect = Literal["reads", "rolls", "adds", "changes"]
"""A tool that `rolls` stores nothing but answers anew each time. One that `changes` can end or overwrite something."""


@dataclass(frozen=True)
class McpDeclaration:
    """What `mcp_tool` declares about an operation."""

    name: str
    effect: Effect
    description: str
    unlisted: tuple[str, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Operation(Generic[P, R]):
    """Something that a caller can ask for through any interface. `operation` explains the fields."""

    run: Callable[Concatenate[Runtime, Caller, P], R]
    route: str | None
    scopes: tuple[Need, ...]
    status: int = 200
    optional_body: bool = False
    needs_key: bool = False
    stores: type[BaseModel] | None = None
    scopes_in_campaign: tuple[Need, ...] = ()
    tag: str | None = None
    mcp: McpDeclaration | None = None

    @cached_property
    def parameters(self) -> dict[str, Any]:
        """The type of each parameter after the runtime and the caller."""
        hints = get_type_hints(self.run)
        return {name: hints[name] for name in list(inspect.signature(self.run).parameters)[2:]}

    @cached_property
    def response(self) -> Any:
        """The type that the operation returns."""
        return get_type_hints(self.run)["return"]

    def __call__(self, runtime: Runtime, caller: Caller, /, *args: P.args, **kwargs: P.kwargs) -> R:
        """Check the caller's scopes, note which request their idempotency key is for, and run the function."""
        caller.require(*self.scopes)
        if self.needs_key and not caller.idempotency_key:
            raise InvalidError("Idempotency-Key: this request needs one.", code="idempotency_key_required")
        if caller.idempotency_key:
            caller = self.with_keyed_request(caller, dict(zip(self.parameters, args, strict=False)) | kwargs)
        return self.run(runtime, caller, *args, **kwargs)

    def with_keyed_request(self, caller: Caller, given: Mapping[str, Any]) -> Caller:
        """Return the caller with a note of the request that their idempotency key is for, if it has a route."""
        if not self.route:
            return caller
        route = key_route(self.run.__name__, self.route).format_map(given)
        body = next((value for value in given.values() if isinstance(value, BaseModel)), None)
        keyed = KeyedRequest(route, stored_key(caller, route), body, self.stores or self.response)
        return replace(caller, keyed_request=keyed)


def operation(
    route: str | None, *scopes: Need, **options: Any
) -> Callable[[Callable[Concatenate[Runtime, Caller, P], R]], Operation[P, R]]:
    """Declare a function as an operation, served at a route such as `POST /campaigns/{campaign_id}/lore` or at none.

    The function's name is the route's id in OpenAPI, and its docstring is the route's description. A parameter that the
    path names comes from the path. A pydantic model is the body, or the query string of a GET or a DELETE. `bytes` or
    a binary file is an uploaded file. If `campaign_id` may be None, the route is also served without its campaign.

    Args:
        route: The method and the path.
        scopes: The caller needs each of these. Of a tuple, any one will do.
        options: `status` is the HTTP status of a success. `optional_body` reads a missing body as the model's defaults.
            `needs_key` makes the idempotency key compulsory, and `stores` is the model that is kept under that key if
            it is not the one returned. `scopes_in_campaign` replaces the scopes of the route that has a campaign.
            `tag` is the route's group in OpenAPI, if it is not that of its module.
    """
    return lambda run: Operation(run=run, route=route, scopes=scopes, **options)


def mcp_tool(
    effect: Effect, description: str, *, name: str | None = None, unlisted: tuple[str, ...] = ()
) -> Callable[[Operation[P, R]], Operation[P, R]]:
    """Offer an operation as an MCP tool too. `unlisted` names the fields that a client's model is not told of.

    Never offer authority settings, rewind, deleting a campaign or model settings: each would get round review.
    """
    return lambda it: replace(it, mcp=McpDeclaration(name or it.run.__name__, effect, description, unlisted))
