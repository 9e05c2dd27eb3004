"""What holds for every creature: general modifiers, conditions, exhaustion and the standard actions."""

from collections.abc import Mapping
from functools import cache

from lanthorn.rules.dnd5e.content.files import load_entries
from lanthorn.rules.dnd5e.vocabulary.effects import Effect, Power


@cache
def effects_in(name: str) -> Mapping[str, Effect]:
    """The effects of `general`, `conditions` or `exhaustion`, by id."""
    return {key: Effect.model_validate({"name": key} | entry) for key, entry in load_entries(name).items()}


@cache
def standard_actions() -> Mapping[str, Power]:
    """Dash, Dodge, Grapple and the rest."""
    entries = load_entries("actions")
    return {key: Power.model_validate({"name": key.capitalize()} | entry) for key, entry in entries.items()}
