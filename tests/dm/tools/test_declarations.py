"""Run this file as a script to write the manual's table of tools again."""

import re
from pathlib import Path

import pytest

from lanthorn.dm.freeform.prompt import describe_tools
from lanthorn.dm.freeform.token_budget import tokens_in
from lanthorn.dm.tools.toolbox import FIFTH_EDITION_TOOLS, OTHER_TOOLS

pytestmark = pytest.mark.unit

MANUAL = Path(__file__).parents[3] / "docs" / "dm.md"
TOOLS = FIFTH_EDITION_TOOLS | OTHER_TOOLS
HEADER = "| Tool | Arguments | Does | Systems | Small window |\n|---|---|---|---|---|\n"


def row(tool):
    parameters = tool.schema.parameters
    arguments = (f"`{it}{'' if it in parameters.get('required', ()) else '?'}`" for it in parameters["properties"])
    systems = "5e" if tool.name not in OTHER_TOOLS else "Any" if tool.name in FIFTH_EDITION_TOOLS else "Not 5e"
    does = re.split(r"(?<=\.) ", tool.description)[0]
    return f"| `{tool.name}` | {', '.join(arguments)} | {does} | {systems} | {'Yes' * tool.is_essential} |\n"


def table():
    return HEADER + "".join(map(row, TOOLS.values()))


def parts_of(schema):
    yield schema
    for inner in (*schema.get("properties", {}).values(), *schema.get("anyOf", ()), schema.get("items")):
        yield from parts_of(inner) if inner else ()


def test_the_manuals_table_is_made_from_the_declarations():
    assert table() in MANUAL.read_text(encoding="utf-8"), f"Run python {__file__}"


def test_the_schemas_take_under_four_thousand_tokens():
    assert tokens_in(describe_tools([tool.schema for tool in FIFTH_EDITION_TOOLS.values()])) < 4_000


@pytest.mark.parametrize("name", TOOLS)
def test_every_part_of_a_schema_is_typed_and_requires_only_what_it_lists(name):
    for part in (*parts_of(TOOLS[name].schema.parameters), *parts_of(TOOLS[name].short_schema.parameters)):
        assert "type" in part or "anyOf" in part
        assert part.get("type") != "array" or "items" in part
        assert set(part.get("required", ())) <= set(part.get("properties", ()))


if __name__ == "__main__":
    written = re.sub(rf"{re.escape(HEADER)}(?:\|.*\n)*", lambda _: table(), MANUAL.read_text(encoding="utf-8"))
    MANUAL.write_text(written, encoding="utf-8")
