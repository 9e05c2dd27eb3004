import json
import re
import unicodedata
from typing import Literal

import pytest
from pydantic import Field

from lanthorn import limits
from lanthorn.documents import read_document, read_with_warnings
from lanthorn.errors import InvalidError, TooLargeError
from lanthorn.schema import StrictModel, Text, Title, validate_as

pytestmark = pytest.mark.unit

VALUE = {"name": "Zoë", "class": "fighter", "at": [10, 8]}
YAML = 'name: Zoë\nclass: "fighter"\nat: [10, 8]\n'
JSON = json.dumps(VALUE, indent="\t", ensure_ascii=False)
OPEN, CLOSE = "\u201c", "\u201d"


def laughs(repeat):
    """Nine levels of nine aliases: a few hundred bytes that stand for hundreds of millions of values."""
    levels = (f"l{n + 1}: &l{n + 1} {repeat(', '.join([f'*l{n}'] * 9))}" for n in range(9))
    return "\n".join(["l0: &l0 {ha: ha}", *levels])


@pytest.mark.parametrize("text", [YAML, JSON], ids=["yaml", "json"])
@pytest.mark.parametrize(
    "save",
    [
        pytest.param(str.encode, id="utf-8"),
        pytest.param(lambda text: text.encode("utf-8-sig"), id="byte-order mark"),
        pytest.param(lambda text: text.encode("utf-16"), id="utf-16"),
        pytest.param(lambda text: text.encode("cp1252"), id="windows-1252"),
        pytest.param(lambda text: text.replace("\n", "\r\n").encode(), id="crlf"),
        pytest.param(lambda text: text.replace("\n", "\r").encode(), id="cr"),
        pytest.param(lambda text: text.replace(" ", "\N{NO-BREAK SPACE}").encode(), id="no-break spaces"),
        pytest.param(lambda text: unicodedata.normalize("NFD", text).encode(), id="separate accents"),
        pytest.param(lambda text: f"\n```yaml\n{text}\n```\n".encode(), id="code fence"),
        pytest.param(lambda text: re.sub('"(.*?)"', rf"{OPEN}\1{CLOSE}", text).encode(), id="curly quotes"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(text, save):
    assert read_document(save(text)) == VALUE


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(f"// The hero\n{JSON}", id="comment line"),
        pytest.param('{"name": "Zoë", "class": "fighter", "at": [10, 8,],}', id="trailing commas"),
        pytest.param(YAML.replace("[10, 8]", "[010, 08]"), id="leading zeros"),
        pytest.param(YAML.replace('"fighter"', "\u2018fighter\u2019"), id="single curly quotes"),
        pytest.param(f"---\n{YAML}---\n", id="document markers"),
    ],
)
def test_a_file_reads_the_same_however_it_was_typed(text):
    assert read_document(text.encode()) == VALUE


@pytest.mark.parametrize("write", ["text: {}".format, lambda text: json.dumps({"text": text}, ensure_ascii=False)])
def test_curly_quotes_in_prose_are_kept(write):
    speech = f"{OPEN}Halt.{CLOSE}"

    assert read_document(write(speech).encode()) == {"text": speech}


def test_a_merged_mapping_may_override_a_key():
    text = b"deep: [&a {x: 1}, &b {<<: *a, x: 2}]\nc: {<<: *b}"

    assert read_document(text) == {"deep": [{"x": 1}, {"x": 2}], "c": {"x": 2}}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param("a: 1\na: 2", "Line 2 .* 'a' is repeated", id="repeated yaml key"),
        pytest.param('{"a": 1,\n"a": 2}', "Line 2 .* 'a' is repeated", id="repeated json key"),
        pytest.param("a:\n\tb: 1", "Line 2 .* spaces, not tabs", id="tabs"),
        pytest.param("```yaml\na: 1\n b: 2\n```", "Line 3 ", id="a fence keeps line numbers"),
        pytest.param(f"name: {OPEN}Rule: one{CLOSE}", "Line 1 .* use straight ones", id="curly quotes"),
        pytest.param("a: [1,\n  2\nb: 3", "Line 3 .* starts on line 1", id="open bracket"),
        pytest.param("a: 1\n---\nb: 2", "several YAML documents", id="two documents"),
        pytest.param("a: \0", "not valid YAML or JSON", id="nul"),
        pytest.param("a: !!bool maybe", "does not fit its `!!` tag", id="wrong tag"),
        pytest.param("a: !!python/name:print", "Line 1 ", id="python tag"),
        pytest.param("9" * 5_000, "not valid YAML or JSON", id="huge number"),
        pytest.param(laughs("[{}]".format), "aliases repeat more than", id="alias bomb"),
        pytest.param(laughs("{{<<: [{}]}}".format), "aliases repeat more than", id="merge bomb"),
        pytest.param("&a [*a]", "alias refers to itself", id="alias loop"),
        pytest.param("[" * 60 + "]" * 60, "levels deep", id="deep json"),
        pytest.param("[" * 100_000 + "]" * 100_000, "levels deep", id="very deep json"),
        pytest.param("- " * 60 + "a", "levels deep", id="deep yaml"),
        pytest.param("- " * 100_000 + "a", "levels deep", id="very deep yaml"),
        pytest.param("a: " + "[" * 100_000, "levels deep", id="very deep brackets in yaml"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(text, cause):
    with pytest.raises(InvalidError, match=cause):
        read_document(text.encode())


def test_yaml_with_more_values_than_can_be_read_quickly_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "YAML_VALUES", 10)
    with pytest.raises(TooLargeError, match="over 10 keys and values"):
        read_document(b"- a\n" * 10)


@pytest.mark.parametrize(
    ("text", "line", "lost"),
    [
        ("text: Room #3 is dark", 1, "#3 is dark"),
        ("id: lock\ntext: Zoë, press the # key", 2, "# key"),
        ("text: It is dark. #3 is lit.", 1, "#3 is lit."),
        ("hints:\n  - Zoë is\n    in cell #9", 3, "#9"),
    ],
)
def test_a_hash_that_cuts_prose_short_gets_a_warning(text, line, lost):
    (warning,) = read_with_warnings(text.encode())[1]
    assert re.match(f"Line {line}: .* '{lost}' is left out. Put the whole text in quotes", warning)


@pytest.mark.parametrize(
    "text",
    [
        "start: old-mill # where it begins",
        "level: 3 #for now",
        "damage: 2d6 + 3 # a greatsword",
        "locked: True # for now",
        "name: Old Marta  # the innkeeper",
        "text: It is dark. # too short?",
        'text: "Room #3 is dark" # quoted',
        "text: |\n  Room #3 is dark\n",
        "text: Room#3 in C#\n# A comment\nplaces: # more to come",
    ],
)
def test_an_ordinary_comment_gets_no_warning(text):
    assert read_with_warnings(text.encode())[1] == []


class Note(StrictModel):
    text: Text


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ({"txet": "hi"}, "text: must be given; txet: unknown field."),
        ({"text": "\0"}, "text: text may not hold a NUL or half of a surrogate pair."),
    ],
)
def test_a_wrong_shape_names_each_field(value, message):
    with pytest.raises(InvalidError) as refusal:
        validate_as(Note, value)

    assert str(refusal.value) == message


class Hero(StrictModel):
    name: Title = "Bo"
    level: int = Field(default=1, ge=1, le=2000)
    size: Literal["small", "medium"] = "small"
    at: tuple[int, int] = (0, 0)
    note: Note | None = None


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ({"name": " "}, "name: must not be empty."),
        ({"name": "a" * 201}, "name: can have at most 200 characters."),
        ({"level": 2001}, "level: must be at most 2,000."),
        ({"level": "high"}, "level: must be a whole number."),
        ({"size": "vast"}, "size: must be 'small' or 'medium'."),
        ({"at": [1, 2, 3]}, "at: can have at most 2 items."),
        ({"note": "hi"}, "note: must be an object with named fields."),
    ],
)
def test_a_fault_is_told_in_plain_words(value, message):
    with pytest.raises(InvalidError) as refusal:
        validate_as(Hero, value)

    assert str(refusal.value) == message
