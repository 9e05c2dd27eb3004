"""Rewrites JSON Schemas in the small part of the standard that MCP clients and their models' providers all accept.

Clients pass a tool's schema on to a provider, and one schema that is refused fails the whole request. VS Code refuses
an array with no `items`. Claude and OpenAI refuse a union at the top. Gemini refuses `$ref`, `const`, an `enum` of
numbers, a list of types and most keywords for limits. A schema only guides the model, since every argument is checked
again when it arrives.
"""

import json
from collections.abc import Collection
from typing import Any

from pydantic import BaseModel, TypeAdapter

Schema = dict[str, Any]

_LARGEST_LIMIT_LISTED = 100
"""A larger `minimum` or `maximum` guards against abuse, and tells a model nothing that is worth its tokens."""
_JSON_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", type(None): "null"}


def portable(schema: Schema) -> Schema:
    """Return the schema of a tool's arguments in a form that every client accepts.

    References are written out. A union of objects becomes one object, whose description lists each kind's fields. An
    optional field loses its `null`, and limits on size are left out. The schema that is given is not changed.
    """
    whole = _simplify(_expand(schema, schema, ()), is_optional=True)
    return {"type": "object", "properties": whole.get("properties", {})} | _only(whole, "required")


def input_schema(arguments: type[BaseModel], unlisted: Collection[str]) -> Schema:
    """Return the portable schema of a tool's arguments, without those that are `unlisted`."""
    schema = arguments.model_json_schema()
    listed = {name: field for name, field in schema["properties"].items() if name not in unlisted}
    return portable(_only(schema, "type", "required", "$defs") | {"properties": listed})


def output_schema(answer: TypeAdapter[Any]) -> Schema:
    """Return the names and types of a result's own fields. None is required, since a result may be shortened."""
    schema = answer.json_schema(mode="serialization")
    fields = _expand(schema, schema, ())["properties"]
    return {"type": "object", "properties": {name: _type_alone(field) for name, field in fields.items()}}


def _type_alone(schema: Schema) -> Schema:
    options = _options(schema)
    types = list(dict.fromkeys(option.get("type") for option in options))
    if None in types:
        return {}
    items = [option.get("items", {}) for option in options if option["type"] == "array"]
    typed: Schema = {"type": types[0] if len(types) == 1 else types}
    return typed | ({"items": _type_alone({"anyOf": items})} if items else {})


def _expand(node: Any, root: Schema, entered: tuple[str, ...]) -> Any:
    """Write out every `$ref` and `allOf`. A reference inside its own target becomes an object with any fields."""
    match node:
        case {"$ref": str(reference), **beside}:
            if reference in entered:
                return {"type": "object"}
            target = root
            for name in reference.split("/")[1:]:
                target = target[name]
            return _expand(target | beside, root, (*entered, reference))
        case {"allOf": list(parts), **beside}:
            parts = [_expand(part, root, entered) for part in (*parts, beside)]
            properties = {name: field for part in parts for name, field in part.get("properties", {}).items()}
            required = [name for part in parts for name in part.get("required", ())]
            together = {key: value for part in parts for key, value in part.items()}
            return together | ({"properties": properties, "required": required} if properties else {})
        case dict():
            kept = (key for key in node if key not in ("$defs", "definitions") or node is not root)
            return {key: _expand(node[key], root, entered) for key in kept}
        case list():
            return [_expand(value, root, entered) for value in node]
    return node


def _options(schema: Schema | bool) -> list[Schema]:
    """Return the alternatives that a schema allows, each with one `type`, or with none if it allows anything."""
    if not isinstance(schema, dict):
        return [{}]
    if branches := schema.get("anyOf") or schema.get("oneOf"):
        shared = _only(schema, "type", "properties", "required", "items")
        return [option for branch in branches for option in _options(_with_shared(branch, shared))]
    if values := [schema["const"]] if "const" in schema else schema.get("enum"):
        by_type: dict[str, list[Any]] = {}
        for value in values:
            by_type.setdefault(_JSON_TYPES.get(type(value), "object"), []).append(value)
        return [schema | {"type": kind, "enum": listed} for kind, listed in by_type.items()]
    if isinstance(kinds := schema.get("type"), list):
        return [schema | {"type": kind} for kind in kinds]
    return [{"type": "object"} | schema if "properties" in schema else schema]


def _with_shared(branch: Schema | bool, shared: Schema) -> Schema:
    """Give one branch of a union the keywords that were written beside the union."""
    own = branch if isinstance(branch, dict) else {}
    if "properties" not in shared:
        return shared | own
    required = [*shared.get("required", ()), *own.get("required", ())]
    return shared | own | {"properties": shared["properties"] | own.get("properties", {}), "required": required}


def _simplify(schema: Schema | bool, *, is_optional: bool = False) -> Schema:
    """Return a schema with one `type`, or else an `anyOf` of different types with nothing beside it."""
    by_type: dict[str, list[Schema]] = {}
    for option in _options(schema):
        by_type.setdefault(option.get("type", "any"), []).append(option)
    if by_type.pop("any", None):
        by_type = {kind: [{}] for kind in ("string", "number", "boolean", "object")}
    if is_optional and len(by_type) > 1:
        by_type.pop("null", None)
    first, *others = (_merge(kind, options) for kind, options in by_type.items())
    if isinstance(schema, dict):
        default = f"Default {json.dumps(schema['default'])}." if _is_worth_telling(schema.get("default")) else None
        first |= _described(schema.get("description"), first.get("description"), default)
    return {"anyOf": [first, *others]} if others else first


def _merge(kind: str, options: list[Schema]) -> Schema:
    """Return one schema that allows whatever any of some options of one type allows."""
    merged: Schema = {"type": kind}
    if kind == "object":
        return merged | _merge_objects(options)
    merged |= _described(*(option.get("description") for option in options))
    if kind == "array":
        items = [item for option in options for item in _item_schemas(option)]
        lengths = {option.get(limit) for option in options for limit in ("minItems", "maxItems")}
        fixed = _only(options[0], "minItems", "maxItems") if len(lengths) == 1 else {}
        return merged | {"items": _simplify(_any_of(items))} | fixed
    if kind not in ("null", "boolean") and all("enum" in option for option in options):
        values = list(dict.fromkeys(value for option in options for value in option["enum"]))
        listed = _described(merged.get("description"), f"One of {json.dumps(values)}.")
        return merged | ({"enum": values} if kind == "string" else listed)
    limits = _only(options[0], "minimum", "maximum")
    if len(options) == 1 and len(limits) == 2 and all(abs(it) <= _LARGEST_LIMIT_LISTED for it in limits.values()):
        return merged | limits
    return merged


def _item_schemas(array: Schema) -> list[Any]:
    items = array.get("items")
    return [*array.get("prefixItems", ()), *(items if isinstance(items, list) else [items] if items else [])] or [{}]


def _merge_objects(options: list[Schema]) -> Schema:
    names = list(dict.fromkeys(name for option in options for name in option.get("properties", ())))
    if not names:
        values = [value for option in options for value in _value_schemas(option)]
        is_typed = all("type" in option for value in values for option in _options(value))
        described = _described(*(option.get("description") for option in options))
        return described | {"additionalProperties": _simplify(_any_of(values)) if is_typed else True}
    tag = next((name for name in names if _tells_apart(name, options)), None)
    required = [name for name in names if name == tag or all(name in it.get("required", ()) for it in options)]
    properties = {}
    for name in names:
        fields = [it["properties"][name] for it in options if name in it.get("properties", ())]
        needed = [it["properties"].get(name, {}) for it in options if name in it.get("required", ())]
        needs_null = any(option.get("type") == "null" for field in needed for option in _options(field))
        properties[name] = _simplify(_any_of(fields), is_optional=not needs_null)
    descriptions = (_describe_kind(option, tag) if tag else option.get("description") for option in options)
    merged = _described(*descriptions) | {"properties": properties} | ({"required": required} if required else {})
    is_open = any(option.get("additionalProperties") for option in options)
    return merged | ({"additionalProperties": True} if is_open else {})


def _value_schemas(mapping: Schema) -> list[Any]:
    """Return the schemas of the values of an object whose keys the caller chooses."""
    return [*mapping.get("patternProperties", {}).values()] or [mapping.get("additionalProperties") or {}]


def _tells_apart(name: str, options: list[Schema]) -> bool:
    """Say whether a field has fixed values in each of several kinds of object, and no value in two of them."""
    fields = [_options(option.get("properties", {}).get(name, {}))[0] for option in options]
    values = [value for field in fields for value in field.get("enum", ())]
    return len(options) > 1 and all("enum" in field for field in fields) and len(set(values)) == len(values)


def _describe_kind(option: Schema, tag: str) -> str:
    """Describe one kind of object as a signature, such as `heal(target, amount, temporary?)`."""
    fields = (name if name in option.get("required", ()) else f"{name}?" for name in option["properties"])
    kind = "|".join(map(str, _options(option["properties"][tag])[0]["enum"]))
    signature = f"{kind}({', '.join(name for name in fields if name.rstrip('?') != tag)})"
    return f"{signature}: {option['description']}" if "description" in option else f"{signature}."


def _any_of(schemas: list[Any]) -> Any:
    return schemas[0] if len(schemas) == 1 else {"anyOf": schemas}


def _is_worth_telling(default: object) -> bool:
    """Say whether a default is one that a model would not assume: a single value that is not empty, zero or false."""
    return bool(default) and isinstance(default, str | int | float)


def _described(*texts: str | None) -> Schema:
    """Join descriptions into one line, leaving out any that is repeated."""
    lines = dict.fromkeys(" ".join(text.split()) for text in texts if text)
    joined = " ".join(line for line in lines if not any(line in other and line != other for other in lines))
    return {"description": joined} if joined else {}


def _only(schema: Schema, *keywords: str) -> Schema:
    return {keyword: schema[keyword] for keyword in keywords if keyword in schema}
