"""Pydantic's reasons for refusing a value, in plain words. Each follows the name of its field."""

from collections.abc import Mapping
from typing import Any

_NOT_OBJECT = ("dict_type", "mapping_type", "model_type", "model_attributes_type", "dataclass_type", "arguments_type")
_WORDS = {
    "must be given": ("missing", "missing_argument", "missing_keyword_only_argument"),
    "unknown field": ("extra_forbidden", "unexpected_keyword_argument"),
    "must be text": ("string_type", "string_unicode", "bytes_type"),
    "must be a whole number": ("int_type", "int_parsing", "int_from_float"),
    "is too large a number": ("int_parsing_size",),
    "must be a number": ("float_type", "float_parsing", "finite_number", "decimal_type", "decimal_parsing"),
    "must be true or false": ("bool_type", "bool_parsing"),
    "must be a list": ("list_type", "tuple_type", "set_type", "frozen_set_type", "iterable_type"),
    "must be an object with named fields": _NOT_OBJECT,
    "must be left empty": ("none_required",),
    "must be a web address": ("url_type", "url_parsing", "url_scheme"),
    "is nested too deeply": ("recursion_loop",),
    "must be more than {gt}": ("greater_than",),
    "must be at least {ge}": ("greater_than_equal",),
    "must be less than {lt}": ("less_than",),
    "must be at most {le}": ("less_than_equal",),
    "must be a multiple of {multiple_of}": ("multiple_of",),
    "must be {expected}": ("literal_error", "enum"),
    "must have at least {min_length} characters": ("string_too_short",),
    "can have at most {max_length} characters": ("string_too_long",),
    "must have at least {min_length} items": ("too_short",),
    "can have at most {max_length} items": ("too_long",),
    "{discriminator} must be one of {expected_tags}": ("union_tag_invalid",),
    "{discriminator} must be given": ("union_tag_not_found",),
    "is not valid JSON ({error})": ("json_invalid",),
}
_BY_TYPE = {kind: words for words, kinds in _WORDS.items() for kind in kinds}


def word_fault(fault: Mapping[str, Any]) -> str:
    """Say what is wrong with one value, such as `must not be empty`. Lanthorn's own checks keep their own words."""
    kind, context = fault["type"], fault.get("ctx") or {}
    if kind in ("string_too_short", "too_short") and context.get("min_length") == 1:
        return "must not be empty"
    if kind == "string_pattern_mismatch":
        is_an_id = str(context.get("pattern")).startswith("^[a-z0-9]")
        return "an id has only lower-case letters, digits and hyphens" if is_an_id else "is not in the right form"
    if kind in _BY_TYPE:
        return _BY_TYPE[kind].format_map({name: _format_value(value) for name, value in context.items()})
    return str(fault["msg"]).removeprefix("Value error, ").replace("Input should ", "must ").rstrip(".")


def _format_value(value: object) -> str:
    if isinstance(value, int | float):
        return f"{int(value) if value == int(value) else value:,}"
    return str(value)
