import copy
import json
import re

import pytest
from jsonschema import Draft7Validator, Draft202012Validator

from lanthorn.mcp.catalog import TOOLS
from lanthorn.mcp.dm_tools import DM_TOOLS
from lanthorn.mcp.schemas import portable

pytestmark = pytest.mark.unit

KEYWORDS = {
    "object": {"properties", "required", "additionalProperties"},
    "array": {"items", "minItems", "maxItems"},
    "string": {"enum"},
    "integer": {"minimum", "maximum"},
    "number": {"minimum", "maximum"},
    "boolean": set(),
    "null": set(),
}


def require_portable(schema):
    """Fail on anything that VS Code, Cursor, Claude, OpenAI or Gemini is known to refuse or to empty."""
    if "anyOf" in schema:
        assert list(schema) == ["anyOf"]
        assert len({option["type"] for option in schema["anyOf"]}) == len(schema["anyOf"])
    else:
        assert schema.keys() <= {"type", "description", *KEYWORDS[schema["type"]]}
        assert all(isinstance(value, str) for value in schema.get("enum", ()))
        assert set(schema.get("required", ())) <= set(schema.get("properties", ()))
        assert schema["type"] != "array" or schema["items"]
        assert schema["type"] != "object" or schema.get("properties") or schema.get("additionalProperties")
    assert all(re.fullmatch(r"[a-z_][a-z0-9_]{0,63}", name) for name in schema.get("properties", ()))
    inside = [*schema.get("anyOf", ()), *schema.get("properties", {}).values()]
    for each in (*inside, schema.get("items"), schema.get("additionalProperties")):
        if isinstance(each, dict):
            require_portable(each)


def field(schema, **definitions):
    whole = portable({"type": "object", "properties": {"it": schema}, "$defs": definitions})
    require_portable(whole)
    return whole["properties"]["it"]


def test_every_input_schema_is_one_that_every_client_accepts():
    for tool in TOOLS.values():
        assert tool.listing.input_schema["type"] == "object"
        require_portable(tool.listing.input_schema)
        Draft7Validator.check_schema(tool.listing.input_schema)


def test_the_dms_tools_have_arguments_and_schemas_that_every_client_accepts():
    for tool in DM_TOOLS.values():
        assert tool.listing.input_schema["properties"], tool.listing.name
        require_portable(tool.listing.input_schema)


def test_every_output_schema_is_an_open_object_whose_arrays_have_items():
    for tool in TOOLS.values():
        schema = tool.listing.output_schema
        assert (schema["type"], set(schema)) == ("object", {"type", "properties"})
        for each in schema["properties"].values():
            assert each.keys() == ({"type", "items"} if "array" in each["type"] else {"type"})
        Draft202012Validator.check_schema(schema)


def test_names_and_descriptions_fit_every_client_even_with_its_prefix():
    for name, tool in TOOLS.items():
        assert re.fullmatch(r"[a-z][a-z_]*", name)
        assert len(f"mcp__lanthorn__{name}") <= 60
        assert 0 < len(tool.listing.description) <= 1_024


def test_the_list_of_tools_stays_small():
    listed = [tool.listing.model_dump(mode="json", by_alias=True, exclude_none=True) for tool in TOOLS.values()]

    assert len(json.dumps(listed, separators=(",", ":"))) < 110_000


def test_a_move_is_one_object_that_describes_each_kind():
    move = TOOLS["make_move"].listing.input_schema["properties"]["move"]

    assert move["required"] == ["do"]
    assert {"attack", "cast", "end_turn"} < set(move["properties"]["do"]["enum"])
    assert "heal(target, amount, temporary?)" in move["description"]
    assert Draft7Validator(move).is_valid({"do": "end_encounter", "winner": None})


def test_a_tuple_becomes_an_array_with_items():
    square = {"type": "array", "prefixItems": [{"type": "integer"}] * 2, "minItems": 2, "maxItems": 2}

    assert field(square) == {"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2}
    assert field({"type": "array"})["items"]


def test_null_is_kept_only_where_it_cannot_be_said_by_leaving_a_field_out():
    text_or_null = {"type": ["string", "null"]}

    assert field(text_or_null) == {"type": "string"}
    assert field({"type": "object", "additionalProperties": text_or_null})["additionalProperties"] == {
        "anyOf": [{"type": "string"}, {"type": "null"}]
    }


def test_a_default_and_an_enum_of_numbers_move_into_the_description():
    assert field({"enum": [4, 6], "default": 6}) == {"type": "integer", "description": "One of [4, 6]. Default 6."}


def test_a_schema_that_refers_to_itself_is_written_out_once():
    node = {"type": "object", "properties": {"next": {"$ref": "#/$defs/Node"}}}

    assert field({"allOf": [{"$ref": "#/$defs/Node"}]}, Node=node)["properties"] == {
        "next": {"type": "object", "additionalProperties": True}
    }


def test_fields_that_are_named_like_keywords_are_kept():
    names = ("title", "description", "type", "default", "definitions", "items", "properties")

    assert tuple(field({"properties": {name: {"type": "string"} for name in names}})["properties"]) == names


def test_a_union_at_the_top_becomes_one_object_and_the_original_is_unchanged():
    either = {
        "type": "object",
        "properties": {"section": {"type": "string"}, "query": {"type": "string"}},
        "oneOf": [{"required": ["section"]}, {"required": ["query"]}],
    }
    original = copy.deepcopy(either)

    assert portable(either) == {"type": "object", "properties": either["properties"]}
    assert either == original
    assert portable({}) == {"type": "object", "properties": {}}
