"""Reading YAML and JSON as people really save them, and saying clearly what is wrong."""

import codecs
import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, TypeVar

import yaml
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
from lanthorn.errors import InvalidError, TooLargeError
from lanthorn.fault_wording import word_fault

T = TypeVar("T")

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_FAULTS_SHOWN = 5
# Pydantic puts the name of each type that it tried into the path of a field that can have several.
_UNION_BRANCH = re.compile(r"[\w-]*\[.*\]|constrained-\w+|float|bool")

_KEPT_AS_GIVEN = (["events", "event_payload"], ["refs", "metadata"])
_DEEPEST = 50
_VALUES_FROM_ALIASES = 100_000
_TOO_DEEP = f"The file nests more than {_DEEPEST} levels deep, or an alias refers to itself."

_CODE_FENCE = re.compile(r"(\s*)```\w*[ \t]*(\n.*\n)```\s*", re.DOTALL)
_COMMENT_LINE = re.compile(r"^[ \t]*//.*", re.MULTILINE)
_CURLY_QUOTES = "\u201c\u201d\u201e"
_CURLY_QUOTED_ID = re.compile(f"[{_CURLY_QUOTES}\u2018\u2019]([a-z0-9._-]+)[{_CURLY_QUOTES}\u2018\u2019]")


def is_storable(text: str) -> bool:
    """Whether every database and encoding can hold it."""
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


class Shape(BaseModel):
    """Immutable data from outside, in which an unknown field is a fault."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)


@dataclass(frozen=True)
class Apart:
    """Marks a field that its model reads and writes for itself: `Annotated[Large, Apart(Large)]`.

    Pydantic would otherwise give every shape that holds it a copy of its validator, at megabytes each.
    """

    model: type[BaseModel]
    read: Callable[[Any], BaseModel] | None = None
    """What validates it, if the model's own way will not do."""

    def __get_pydantic_core_schema__(self, _source: Any, _handler: GetCoreSchemaHandler) -> CoreSchema:
        written = core_schema.plain_serializer_function_ser_schema(_written, info_arg=True)
        return core_schema.no_info_plain_validator_function(
            self.read or self.model.model_validate, serialization=written
        )

    def __get_pydantic_json_schema__(self, _schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        self.model.model_rebuild()
        return handler(self.model.__pydantic_core_schema__)


def _written(value: BaseModel, how: SerializationInfo) -> Any:
    return value.model_dump(mode=how.mode, exclude_defaults=how.exclude_defaults, exclude_none=how.exclude_none)


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16 or Windows-1252 bytes, with plain line ends and spaces."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    return re.sub(r"\r\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " ").rstrip("\x1a")


def read_document(data: bytes) -> Any:
    """The value in a YAML or JSON file. Any fault in it is an `InvalidError`."""
    text = unicodedata.normalize("NFC", decode(data))
    if fenced := _CODE_FENCE.fullmatch(text):
        text = fenced[1] + fenced[2]
    # JSON goes first because YAML 1.1 forbids the tabs that JSON may be indented with.
    for attempt in _json_readings(text):
        try:
            value = json.loads(attempt, object_pairs_hook=_without_repeats)
        except ValueError:
            continue
        except RecursionError as error:
            raise InvalidError(_TOO_DEEP) from error
        _check_size(value, len(text))
        return value
    return _read_yaml(text)


def read_file(path: Path, most: int = limits.REQUEST_BYTES) -> bytes:
    """A YAML or JSON file's content. No more of it is read than it may have."""
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise InvalidError(f"{path} cannot be read: {error.strerror}.") from error
    if len(data) > most:
        raise TooLargeError(f"{path} is over {most // 2**20} MiB, which is the most for such a file.")
    return data


def refuse_a_flood(data: bytes, most: int = limits.REQUEST_VALUES, longest: int = limits.REQUEST_LIST) -> None:
    """Refuse JSON with too many values, in all or in one list. Anything that is not JSON is left to its own reader.

    Pydantic describes every bad item of a list before it looks at the length, which for a million takes gigabytes.
    """
    if data.count(b",") < longest:
        return
    try:
        unvisited: list[tuple[list[str], Any]] = [(["body"], json.loads(data))]
    except (ValueError, RecursionError):
        return
    allowance = most
    while unvisited:
        names, value = unvisited.pop()
        if not isinstance(value, dict | list) or (names in _KEPT_AS_GIVEN and isinstance(value, dict)):
            continue
        if len(value) > longest:
            raise TooLargeError(f"{names[-1][:60]!r} has {len(value):,} items, and none can have over {longest:,}.")
        if (allowance := allowance - len(value)) < 0:
            raise TooLargeError(f"There are more than {most:,} values in this.")
        if isinstance(value, dict):
            unvisited += (([names[-1], key], item) for key, item in value.items())
        else:
            unvisited += ((names, item) for item in value)


def read_own_yaml(text: str) -> Any:
    """The value in a file that ships with Lanthorn, for which the quick reader will do."""
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))  # noqa: S506 - both loaders are safe ones


def _json_readings(text: str) -> tuple[str, str]:
    """Without comment lines, and then with the quotes that a word processor curled made straight again."""
    plain = _COMMENT_LINE.sub("", text)
    return plain, re.sub(f"[{_CURLY_QUOTES}]", '"', plain)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError("a key is repeated")  # The YAML reader then says which, and where.
    return mapping


def _check_size(root: Any, characters: int) -> None:
    """Walk values or YAML nodes as later code would, since a few aliases can stand for billions of them."""
    allowance, unvisited = characters + _VALUES_FROM_ALIASES, [(root, 0)]
    while unvisited:
        value, depth = unvisited.pop()
        if depth > _DEEPEST:
            raise InvalidError(_TOO_DEEP)
        children = _children(value)
        if (allowance := allowance - len(children)) < 0:
            raise InvalidError(f"The file's aliases repeat more than {_VALUES_FROM_ALIASES:,} values.")
        unvisited += [(child, depth + 1) for child in children]


def _children(value: Any) -> list[Any]:
    match value:
        case yaml.MappingNode():
            return [node for pair in value.value for node in pair]
        case yaml.SequenceNode():
            return list(value.value)
        case dict():
            return list(value.values())
    return value if isinstance(value, list) else []


class _Loader(yaml.SafeLoader):
    """Safe YAML, without the ways in which it silently misreads what people type."""

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        """A repeated key would replace the first."""
        node, seen = super().compose_mapping_node(anchor), set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"the key {key.value!r} is repeated", problem_mark=key.start_mark)
            seen.add(key.value)
        return node

    def compose_scalar_node(self, anchor: Any) -> yaml.ScalarNode:
        """Curly quotes would become part of an id, though in prose they belong, and `010` would be eight."""
        node = super().compose_scalar_node(anchor)
        if node.style is None and (quoted := _CURLY_QUOTED_ID.fullmatch(node.value)):
            node.value = quoted[1]
        elif node.style is None and re.fullmatch("[-+]?0[0-9]+", node.value):
            node.tag, node.value = "tag:yaml.org,2002:int", str(int(node.value))
        return node

    def construct_document(self, node: yaml.Node) -> Any:
        """Merge keys multiply while a document is built, so its size is checked before."""
        _check_size(node, self.index)
        return super().construct_document(node)


def _read_yaml(text: str) -> Any:
    try:
        documents = [found for found in yaml.load_all(text, _Loader) if found is not None]
    except yaml.MarkedYAMLError as error:
        raise InvalidError(_describe_yaml_fault(error, text)) from error
    except RecursionError as error:
        raise InvalidError(_TOO_DEEP) from error
    except (yaml.YAMLError, ValueError) as error:
        raise InvalidError(f"The file is not valid YAML or JSON: {str(error).splitlines()[0]}.") from error
    except (LookupError, AttributeError) as error:  # How PyYAML fails on `!!bool maybe` and its like.
        raise InvalidError("The file is not valid YAML: a value does not fit its `!!` tag.") from error
    if len(documents) > 1:
        raise InvalidError("The file holds several YAML documents. Remove the '---' lines between them.")
    return documents[0] if documents else None


def _describe_yaml_fault(error: yaml.MarkedYAMLError, text: str) -> str:
    number = error.problem_mark.line if error.problem_mark else 0
    line, problem = "".join(text.split("\n")[number : number + 1]), error.problem
    if "'\\t'" in str(problem):
        problem = "indent with spaces, not tabs"
    elif any(quote in line for quote in _CURLY_QUOTES):
        problem = f"{problem}. Curly quotes do not quote text; use straight ones"
    return f"Line {number + 1} is not valid YAML or JSON: {problem}."


def validated(shape: TypeAdapter[T] | type[T], value: Any) -> T:
    """The value as that shape, or an `InvalidError` that names each wrong field."""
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
