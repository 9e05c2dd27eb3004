"""Fitting a JSON Schema to what an endpoint accepts."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

Schema = Mapping[str, Any]

# llama.cpp makes a grammar rule for each character of a `maxLength`, and refuses a grammar with 2,000 of them.
_LONGEST_MAX_LENGTH = 1000
# Endpoints agree on these in strict mode. Some refuse others, such as `default` and `maxLength`.
_STRICT_KEYWORDS = frozenset(
    {"type", "title", "description", "enum", "const", "anyOf", "$ref", "$defs"}
    | {"properties", "required", "additionalProperties", "items", "minItems", "maxItems", "minimum", "maximum"}
)


def is_strict(schema: Schema) -> bool:
    """Whether every value is typed, every object closed and every field required, as strict mode demands."""
    return schema.get("type") == "object" and all(map(_is_strict_itself, _parts(schema)))


def has_open_object(schema: Schema) -> bool:
    """Whether any object in the schema lists no properties, as a mapping with keys of the model's choice does."""
    return any(map(_is_open_object, _parts(schema)))


def without_large_limits(schema: Schema) -> dict[str, Any]:
    """Leave out each `maxLength` that llama.cpp could refuse."""

    def change(part: dict[str, Any]) -> dict[str, Any]:
        return {key: it for key, it in part.items() if key != "maxLength" or it <= _LONGEST_MAX_LENGTH}

    return _rewrite(schema, change)


def with_any_keys_allowed(schema: Schema) -> dict[str, Any]:
    """Say outright that an open object takes any keys. Gemini otherwise writes it empty."""
    return _rewrite(schema, lambda part: {"additionalProperties": True, **part} if _is_open_object(part) else part)


def with_open_objects_as_text(schema: Schema) -> dict[str, Any]:
    """Ask for each open object as a string of JSON, where there is no way to say that it takes any keys."""

    def change(part: dict[str, Any]) -> dict[str, Any]:
        if not _is_open_object(part):
            return part
        values = part.get("additionalProperties")
        shape = f" whose values fit {json.dumps(values)}" if isinstance(values, dict) else ""
        description = f"A JSON object{shape}, written as a string. {part.get('description', '')}"
        return {"type": "string", "description": description.strip()}

    return _rewrite(schema, change)


def read_open_objects(value: Any, schema: Schema) -> Any:
    """Parse the strings that `with_open_objects_as_text` asked for. One that is not JSON is left for the validator."""
    if isinstance(value, str) and _is_open_object(schema):
        with suppress(ValueError, RecursionError):
            return json.loads(value)
    if isinstance(value, list):
        return [read_open_objects(item, schema.get("items", {})) for item in value]
    if isinstance(value, dict):
        return {key: read_open_objects(it, schema.get("properties", {}).get(key, {})) for key, it in value.items()}
    return value


def _is_open_object(schema: Schema) -> bool:
    return schema.get("type") == "object" and "properties" not in schema


def _is_strict_itself(schema: Schema) -> bool:
    if schema.keys() - _STRICT_KEYWORDS or not (schema.keys() & {"type", "anyOf"} or schema.keys() == {"$ref"}):
        return False
    kind, fields = schema.get("type", ""), schema.get("properties", {})
    is_closed = schema.get("additionalProperties") is False and set(schema.get("required", ())) == set(fields)
    return ("object" not in kind or is_closed) and ("array" not in kind or "items" in schema)


def _parts(schema: Schema) -> Iterator[Schema]:
    yield schema
    inner = [*schema.get("properties", {}).values(), *schema.get("$defs", {}).values(), *schema.get("anyOf", ())]
    for part in inner + ([schema["items"]] if "items" in schema else []):
        yield from _parts(part)


def _rewrite(schema: Schema, change: Callable[[dict[str, Any]], dict[str, Any]]) -> dict[str, Any]:
    part = dict(schema)
    for key in part.keys() & {"properties", "$defs"}:
        part[key] = {name: _rewrite(inner, change) for name, inner in part[key].items()}
    if "anyOf" in part:
        part["anyOf"] = [_rewrite(inner, change) for inner in part["anyOf"]]
    if "items" in part:
        part["items"] = _rewrite(part["items"], change)
    return change(part)
