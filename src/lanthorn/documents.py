"""Reads YAML and JSON files as people really save them, and says clearly what is wrong with one."""

import json
import re
import unicodedata
from pathlib import Path
from typing import Any

import yaml

from lanthorn import limits
from lanthorn.errors import InvalidError, TooLargeError
from lanthorn.text import decode

_KEPT_AS_GIVEN = (["events", "event_payload"], ["refs", "metadata"])
_DEEPEST = 50
_MOST_WARNINGS = 50
_VALUES_FROM_ALIASES = 100_000
_TOO_DEEP = f"The file nests more than {_DEEPEST} levels deep, or an alias refers to itself."

_CODE_FENCE = re.compile(r"(\s*)```\w*[ \t]*(\n.*\n)```\s*", re.DOTALL)
_COMMENT_LINE = re.compile(r"^[ \t]*//.*", re.MULTILINE)
_CURLY_QUOTES = "\u201c\u201d\u201e"
_CURLY_QUOTED_ID = re.compile(f"[{_CURLY_QUOTES}\u2018\u2019]([a-z0-9._-]+)[{_CURLY_QUOTES}\u2018\u2019]")
_LEADING_ZERO = re.compile("[-+]?0[0-9]+")
_YAML_LINE_END = re.compile("[\n\x85\u2028\u2029]")
_PROSE = re.compile(r"(?![a-z0-9._:/-]+$).*[^\W\d]{2}", re.DOTALL)
# A comment that is meant has a space after its `#`, and before it two spaces or the end of a sentence.
_STRAY_HASH = re.compile(r"[ \t]+#[^\s#]|(?<![.!?]) #[ \t]+\S")


def read_document(data: bytes) -> Any:
    """The value in a YAML or JSON file. Any fault in it is an `InvalidError`."""
    return read_with_warnings(data)[0]


def read_with_warnings(data: bytes) -> tuple[Any, list[str]]:
    """The value in a YAML or JSON file, and a warning for each line on which a `#` seems to cut prose short."""
    text = unicodedata.normalize("NFC", decode(data))
    if fenced := _CODE_FENCE.fullmatch(text):
        text = fenced[1] + fenced[2]
    # JSON goes first because it is quicker, and because YAML 1.1 forbids the tabs that JSON may be indented with.
    for attempt in _json_readings(text):
        try:
            value = json.loads(attempt, object_pairs_hook=_without_repeats)
        except ValueError:
            continue
        except RecursionError as error:
            raise InvalidError(_TOO_DEEP) from error
        _check_size(value, len(text))
        return value, []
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
    return yaml.load(text, yaml.CSafeLoader)


def _json_readings(text: str) -> tuple[str, str]:
    """Return two texts to try as JSON: without comment lines, and also with curly quotes straightened."""
    plain = _COMMENT_LINE.sub("", text)
    return plain, re.sub(f"[{_CURLY_QUOTES}]", '"', plain)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError("a key is repeated")  # The YAML reader then says which, and where.
    return mapping


def _check_size(root: Any, written: int) -> None:
    """Refuse a document that is too deep or too large once expanded. A few aliases can stand for billions."""
    allowance, unvisited = written + _VALUES_FROM_ALIASES, [(root, 0)]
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


class _Loader(yaml.composer.Composer, yaml.CSafeLoader):
    """Safe YAML, without the ways in which it silently misreads what people type.

    The parser is the quick one in C. The composer is the one in Python, since deep nesting crashes the other.
    """

    def __init__(self, text: str) -> None:
        yaml.CSafeLoader.__init__(self, text)
        yaml.composer.Composer.__init__(self)
        self.warnings: list[str] = []
        self._lines = _YAML_LINE_END.split(text)
        self._values = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        """Refuse more values than can be read quickly."""
        self._values += 1
        if self._values > limits.YAML_VALUES:
            raise TooLargeError(f"The file has over {limits.YAML_VALUES:,} keys and values. Split it, or use JSON.")
        return super().compose_node(parent, index)

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        """Refuse a repeated key, which would silently replace the first."""
        node, seen = super().compose_mapping_node(anchor), set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"the key {key.value!r} is repeated", problem_mark=key.start_mark)
            seen.add(key.value)
        return node

    def compose_scalar_node(self, anchor: Any) -> yaml.ScalarNode:
        """Strip curly quotes from around an id, read `010` as ten and not as octal, and note prose cut short."""
        node = super().compose_scalar_node(anchor)
        if node.style or not node.value:
            return node
        end = node.end_mark
        if quoted := _CURLY_QUOTED_ID.fullmatch(node.value):
            node.value = quoted[1]
        elif _LEADING_ZERO.fullmatch(node.value):
            node.tag, node.value = "tag:yaml.org,2002:int", str(int(node.value))
        elif _STRAY_HASH.match(line := self._lines[end.line], end.column) and _is_prose(node):
            self.warnings.append(
                f"Line {end.line + 1}: a # starts a comment, so {line[end.column :].strip()[:60]!r} is left out. "
                "Put the whole text in quotes or, if it is a comment, put two spaces before the # and one after."
            )
        return node

    def construct_document(self, node: yaml.Node) -> Any:
        """Check a document's size before building it, since merge keys multiply as it is built."""
        _check_size(node, self._values)
        return super().construct_document(node)


def _is_prose(node: yaml.ScalarNode) -> bool:
    return node.tag.endswith(":str") and bool(_PROSE.match(node.value))


def _read_yaml(text: str) -> tuple[Any, list[str]]:
    loader, documents = _Loader(text), []
    try:
        while loader.check_node():
            if (document := loader.get_data()) is not None:
                documents.append(document)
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
    return (documents[0] if documents else None), loader.warnings[:_MOST_WARNINGS]


def _describe_yaml_fault(error: yaml.MarkedYAMLError, text: str) -> str:
    if "nesting depth" in str(error.problem):
        return _TOO_DEEP
    number = error.problem_mark.line if error.problem_mark else 0
    line, problem = "".join(text.split("\n")[number : number + 1]), error.problem
    if re.match(r"[ -]*\t", line):
        problem = "indent with spaces, not tabs"
    elif any(quote in line for quote in _CURLY_QUOTES):
        problem = f"{problem}. Curly quotes do not quote text; use straight ones"
    elif error.context and error.context_mark and error.context_mark.line != number:
        problem = f"{problem} {error.context} that starts on line {error.context_mark.line + 1}"
    return f"Line {number + 1} is not valid YAML or JSON: {problem}."
