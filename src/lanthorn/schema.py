"""The base classes and field types of validated data, and the errors that name a wrong field."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    SerializationInfo,
    StrictInt,
    StringConstraints,
    TypeAdapter,
    ValidationError,
)
from pydantic_core import CoreSchema, core_schema

from lanthorn import limits
from lanthorn.errors import InvalidError
from lanthorn.validation_messages import word_fault

T = TypeVar("T")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_FAULTS_SHOWN = 5
# Pydantic puts the name of each type that it tried into the path of a field that can have several.
_UNION_BRANCH = re.compile(r"[\w-]*\[.*\]|constrained-\w+|float|bool")


def is_storable(text: str) -> bool:
    """Whether every database and encoding can hold the text."""
    return not _UNSTORABLE.search(text)


def _storable(text: str) -> str:
    if not is_storable(text):
        raise ValueError("text may not hold a NUL or half of a surrogate pair")
    return text


STORABLE = AfterValidator(_storable)
"""Goes after a string's constraints, which would otherwise see it before it is stripped."""
Text = Annotated[str, STORABLE]
"""A string that every database and encoding can hold."""
Title = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.TITLE), STORABLE]
Count = Annotated[StrictInt, Field(ge=0, le=limits.INTEGER)]


class StrictModel(BaseModel):
    """Immutable data from outside, in which an unknown field is a fault."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)


@dataclass(frozen=True)
class SelfValidating:
    """Marks a field whose model validates and dumps itself: `Annotated[Large, SelfValidating(Large)]`.

    Pydantic would otherwise copy its validator, of some megabytes, into every model that holds it.
    """

    model: type[BaseModel]
    read: Callable[[Any], BaseModel] | None = None
    """A function to validate the value with, in place of the model's own validator."""

    def __get_pydantic_core_schema__(self, _source: Any, _handler: GetCoreSchemaHandler) -> CoreSchema:
        dump = core_schema.plain_serializer_function_ser_schema(_dump_model, info_arg=True)
        return core_schema.no_info_plain_validator_function(self.read or self.model.model_validate, serialization=dump)

    def __get_pydantic_json_schema__(self, _schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        self.model.model_rebuild()
        return handler(self.model.__pydantic_core_schema__)


def _dump_model(value: BaseModel, how: SerializationInfo) -> Any:
    return value.model_dump(mode=how.mode, exclude_defaults=how.exclude_defaults, exclude_none=how.exclude_none)


def validate_as(shape: TypeAdapter[T] | type[T], value: Any) -> T:
    """Validate a value as a type, or raise an `InvalidError` that names each wrong field."""
    adapter = shape if isinstance(shape, TypeAdapter) else TypeAdapter(shape)
    try:
        return adapter.validate_python(value)
    except ValidationError as error:
        raise InvalidError(describe_faults(error.errors())) from error


def describe_faults(faults: Iterable[Mapping[str, Any]]) -> str:
    """Pydantic's errors as one sentence."""
    found = list(faults)
    holders = {tuple(fault["loc"][:depth]) for fault in found for depth in range(len(fault["loc"]))}
    # Pydantic counts only the valid items, so it also calls a list of bad ones too short.
    real = (fault for fault in found if fault["type"] != "too_short" or tuple(fault["loc"]) not in holders)
    described = list(dict.fromkeys(map(_describe_fault, real)))
    return "; ".join(described[:_FAULTS_SHOWN]).encode(errors="replace").decode() + "."


def _describe_fault(fault: Mapping[str, Any]) -> str:
    message = word_fault(fault)
    place = ".".join(str(step) for step in fault["loc"] if not _UNION_BRANCH.fullmatch(str(step)))
    return f"{place}: {message}" if place else message


class ResponseModel(
    BaseModel, frozen=True, json_schema_serialization_defaults_required=True, use_attribute_docstrings=True
):
    """A stored or returned model. Unlike a request, it may gain fields, and every field is always present."""
