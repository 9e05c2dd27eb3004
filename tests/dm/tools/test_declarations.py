import pytest

from lanthorn.dm.freeform.prompt import describe_tools
from lanthorn.dm.freeform.token_budget import tokens_in
from lanthorn.dm.tools.toolbox import FIFTH_EDITION_TOOLS, OTHER_TOOLS

pytestmark = pytest.mark.unit

TOOLS = FIFTH_EDITION_TOOLS | OTHER_TOOLS


def parts_of(schema):
    yield schema
    for inner in (*schema.get("properties", {}).values(), *schema.get("anyOf", ()), schema.get("items")):
        yield from parts_of(inner) if inner else ()


def test_the_schemas_take_under_four_thousand_tokens():
    assert tokens_in(describe_tools([tool.schema for tool in FIFTH_EDITION_TOOLS.values()])) < 4_000


@pytest.mark.parametrize("name", TOOLS)
def test_every_part_of_a_schema_is_typed_and_requires_only_what_it_lists(name):
    for part in (*parts_of(TOOLS[name].schema.parameters), *parts_of(TOOLS[name].short_schema.parameters)):
        assert "type" in part or "anyOf" in part
        assert part.get("type") != "array" or "items" in part
        assert set(part.get("required", ())) <= set(part.get("properties", ()))
