"""Reads YAML and JSON files as people really save them, and says clearly what is wrong with one."""

import codecs
import json
import re
import unicodedata
from pathlib import Path
from typing import Any

import yaml

from lanthorn import limits
from lanthorn.errors import InvalidError, TooLargeError

_KEPT_AS_GIVEN = (["events", "event_payload"], ["refs", "metadata"])
_DEEPEST = 50
_VALUES_FROM_ALIASES = 100_000
_TOO_DEEP = f"The file nests more than {_DEEPEST} levels deep, or an alias refers to itself."

_CODE_FENCE = re.compile(r"(\s*)```\w*[ \t]*(\n.*\n)```\s*", re.DOTALL)
_COMMENT_LINE = re.compile(r"^[ \t]*//.*", re.MULTILINE)
_CURLY_QUOTES = "\u201c\u201d\u201e"
_CURLY_QUOTED_ID = re.compile(f"[{_CURLY_QUOTES}\u2018\u2019]([a-z0-9._-]+)[{_CURLY_QUOTES}\u2018\u2019]")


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
    """Read a YAML or JSON file's bytes, refusing one of more than `most` without reading it all."""
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise InvalidError(f"{path} cannot be read: {error.strerror}.") from error
    if len(data) > most:
        raise TooLargeError(f"{path} is over {most // 2**20} MiB, which is the most for such a file.")
    return data


def check_json_size(data: bytes, most: int = limits.REQUEST_VALUES, longest: int = limits.REQUEST_LIST) -> None:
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


def read_bundled_yaml(text: str) -> Any:
    """Parse a YAML file that ships with Lanthorn, with the fast loader."""
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))  # noqa: S506 - both loaders are safe ones


def _json_readings(text: str) -> tuple[str, str]:
    """Return two texts to try as JSON: without comment lines, and also with curly quotes straightened."""
    plain = _COMMENT_LINE.sub("", text)
    return plain, re.sub(f"[{_CURLY_QUOTES}]", '"', plain)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError("a key is repeated")  # The YAML reader then says which, and where.
    return mapping


def _check_size(root: Any, characters: int) -> None:
    """Refuse a document that is too deep or too large once expanded. A few aliases can stand for billions."""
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
        """Refuse a repeated key, which would silently replace the first."""
        node, seen = super().compose_mapping_node(anchor), set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"the key {key.value!r} is repeated", problem_mark=key.start_mark)
            seen.add(key.value)
        return node

    def compose_scalar_node(self, anchor: Any) -> yaml.ScalarNode:
        """Strip curly quotes from around an id, though not from prose, and read `010` as ten and not as octal."""
        node = super().compose_scalar_node(anchor)
        if node.style is None and (quoted := _CURLY_QUOTED_ID.fullmatch(node.value)):
            node.value = quoted[1]
        elif node.style is None and re.fullmatch("[-+]?0[0-9]+", node.value):
            node.tag, node.value = "tag:yaml.org,2002:int", str(int(node.value))
        return node

    def construct_document(self, node: yaml.Node) -> Any:
        """Check a document's size before building it, since merge keys multiply as it is built."""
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
