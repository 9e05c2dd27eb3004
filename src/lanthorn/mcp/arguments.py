"""A tool's arguments: its operation's ids and request, side by side in one flat model."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field, StringConstraints, ValidationError, create_model

from lanthorn import limits
from lanthorn.errors import InvalidError, TooLargeError
from lanthorn.schema import STORABLE, StrictModel, describe_faults

Parameters = Mapping[str, Any]
"""What an operation takes after its caller: ids, which are strings or optional, and at most one request model."""

_Id = Annotated[str, StringConstraints(min_length=1, max_length=limits.ENTRY_ID), STORABLE]
_Key = Annotated[str, StringConstraints(min_length=1, max_length=limits.IDEMPOTENCY_KEY), STORABLE]


def _check_show(value: str) -> str:
    if value not in ("", "all") and not value.startswith("/"):
        raise ValueError('must be "all", or a path from `shortened` such as /sheet/spells')
    return value


_Show = Annotated[str, StringConstraints(max_length=1_000), STORABLE, AfterValidator(_check_show)]


def arguments_model(parameters: Parameters, *, keyed: bool) -> type[BaseModel]:
    """A subclass of the request model, so that it makes the very checks that REST does."""
    request = next((kind for kind in parameters.values() if _is_request(kind)), StrictModel)
    ids = (name for name, kind in parameters.items() if kind is str)
    fields: dict[str, Any] = dict.fromkeys(ids, (_Id, ...))
    optional = (name for name, kind in parameters.items() if kind == str | None)
    fields |= dict.fromkeys(optional, (_Id | None, None))
    if keyed:
        fields["idempotency_key"] = (_Key, Field(description="New for each write."))
    fields["show"] = (_Show | None, Field(default=None, description="See `shortened`."))
    return create_model("Arguments", __base__=request, **fields)


def parse(model: type[BaseModel], given: Mapping[str, Any]) -> BaseModel:
    """What a client sent, or an error that names each wrong field."""
    try:
        return model.model_validate(given)
    except ValidationError as error:
        faults = error.errors()
        refusal = TooLargeError if any(fault["type"] == "too_large" for fault in faults) else InvalidError
        raise refusal(describe_faults(faults)) from error


def unpack(arguments: BaseModel, parameters: Parameters) -> dict[str, Any]:
    """The ids and the request, apart again, as the operation takes them."""
    return {
        name: _request(kind, arguments) if _is_request(kind) else getattr(arguments, name)
        for name, kind in parameters.items()
    }


def _is_request(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, BaseModel)


def _request(model: type[BaseModel], arguments: BaseModel) -> BaseModel:
    given = arguments.model_fields_set.intersection(model.model_fields)
    return model.model_construct(**{name: getattr(arguments, name) for name in given})
