"""JSON Schemas that stand alone, for a model to read."""

from collections.abc import Collection
from typing import Any

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from lanthorn.operations.core.published_names import with_published_names

Schema = dict[str, Any]


class _Untitled(GenerateJsonSchema):
    """A field's title only repeats its name, and a client pays for it in every prompt."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def input_schema(arguments: type[BaseModel], unlisted: Collection[str]) -> Schema:
    """It has no `$ref`, since clients pass it on to models that cannot all follow one."""
    schema = with_published_names(arguments.model_json_schema(schema_generator=_Untitled))
    listed = {name: field for name, field in schema["properties"].items() if name not in unlisted}
    return {
        "type": "object",
        "properties": _inline(listed, schema.get("$defs", {})),
        "required": schema.get("required", []),
        "additionalProperties": False,
    }


def output_schema(answer: TypeAdapter[Any]) -> Schema:
    """It allows more fields, since an answer may gain some."""
    return with_published_names(answer.json_schema(mode="serialization", schema_generator=_Untitled))


def _inline(node: Any, definitions: Schema) -> Any:
    match node:
        case {"$ref": str(reference), **beside}:
            return _inline(definitions[reference.rpartition("/")[2]] | beside, definitions)
        case dict():
            return {key: _inline(value, definitions) for key, value in node.items()}
        case list():
            return [_inline(value, definitions) for value in node]
    return node
