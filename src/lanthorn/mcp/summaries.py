"""What each large kind of result can best do without, so that its summary still has what a game master needs.

A summary only takes fields away. Whatever it keeps has the name and the place that it has in the whole result.
"""

from collections.abc import Mapping
from typing import Any

from lanthorn.mcp.cutting import LeftOut
from lanthorn.operations.characters.downtime import Granted, RestTaken
from lanthorn.operations.characters.level_up import LevelUpChoices
from lanthorn.operations.characters.store import Character
from lanthorn.operations.combat.encounters import MoveResult, TableState
from lanthorn.operations.combat.move_menu import Choices
from lanthorn.operations.core.page import Page
from lanthorn.operations.memory.recaps import Recap
from lanthorn.operations.systems.adapters import Adapter, Adapters
from lanthorn.operations.systems.game_systems import GameSystem
from lanthorn.operations.world.events import EventPage, Snapshot

Details = Mapping[str, str]
"""The names of the fields to leave out, by the path of the value that has them. A `*` in a path is every entry."""

_WORKING = "parts key overridden roll"
_NOT_CHANGED_BY_A_REST = "abilities skills attacks spells features training picks gear overrides carrying_capacity"
_SCHEMAS = "actor_schema check_schema"


def _character(path: str, sections: str) -> Details:
    return {
        path: "levels plan",
        f"{path}/sheet": sections,
        f"{path}/sheet/*": _WORKING,
        f"{path}/sheet/speeds/*": _WORKING,
        f"{path}/sheet/casting/*": _WORKING,
        f"{path}/sheet/casting/slots/*": "name recharge",
        f"{path}/sheet/pools/*": "name",
        f"{path}/sheet/abilities/*": "name check proficient_save",
        f"{path}/sheet/abilities/*/*": _WORKING,
        f"{path}/sheet/skills/*": "name ability training",
        f"{path}/sheet/skills/*/*": f"{_WORKING} edges",
        f"{path}/sheet/attacks/*": "name damage_bonus tags",
        f"{path}/sheet/attacks/*/to_hit": _WORKING,
        f"{path}/sheet/spells/*": "name text always_prepared ritual concentration source",
        f"{path}/sheet/features/*": "name text level automated partial",
        f"{path}/sheet/gear/*": (
            "name text weight needs_attunement can_be_equipped has_a_price sale_copper sale_pieces is_treasure"
        ),
    }


_FIGHT = {
    "/creatures/*": (
        "health span is_character is_on_paper monster_id description speed saves effects pools is_npc exhaustion "
        "death_successes death_failures"
    ),
    "/fight": "initiative reachable can_react",
    "/fight/zones/*": "squares",
}
_DETAILS: dict[object, Details] = {
    Character: _character("", "picks overrides"),
    Granted: _character("/character", "abilities skills attacks casting spells features training picks overrides"),
    RestTaken: _character("/characters/*", _NOT_CHANGED_BY_A_REST),
    LevelUpChoices: {"/choices/*/options/*": "text"},
    Choices: {"/powers/*": "text name kind is_automated repeats_targets takes_amount"},
    TableState: _FIGHT,
    MoveResult: {"": "rolls choosers", **_FIGHT},
    Adapter: {"/actor_schema": "$defs"},
    Adapters: {"/items/*": f"{_SCHEMAS} attribution", "/adapters/*": f"{_SCHEMAS} attribution description outcomes"},
    Page[GameSystem]: {"/items/*": "attributes skills resources custom_dice ranks ladder invoking attribution"},
    EventPage: {
        "/items/*": "session_id created_at",
        "/items/*/event_payload": "adventure build",
        "/items/*/event_payload/creature": "build",
    },
    Snapshot: {"/state": "adventure", "/state/creatures/*": "build"},
    Recap: {"": "model_calls"},
    Page[Recap]: {"/items/*": "facts model_calls"},
}


def summarise(kind: object, document: dict[str, Any]) -> tuple[dict[str, Any], LeftOut]:
    """Return a result without its details, and what those were. `kind` is its model, which may have no summary."""
    removed: dict[str, dict[str, None]] = {}
    for path, names in _DETAILS.get(kind, {}).items():
        steps = path.split("/")[1:]
        # Paths are reported by their first two steps, so that the note stays much shorter than what it replaces.
        place = "/".join(["", *steps[:2]]).partition("/*")[0]
        document = _without(document, steps, names.split(), removed.setdefault(place, {}))
    left_out = LeftOut()
    for place, found in removed.items():
        if not place:
            left_out |= {f"/{name}": "all" for name in found}
        elif found:
            left_out[place] = f"fields {', '.join(found)}"
    return document, left_out


def _without(value: Any, steps: list[str], names: list[str], found: dict[str, None]) -> Any:
    """Return a copy of a value without some fields at a path, and add those that it had to `found`."""
    if not steps:
        if not isinstance(value, dict):
            return value
        found.update(dict.fromkeys(name for name in names if name in value))
        return {name: field for name, field in value.items() if name not in names}
    step, *rest = steps
    if isinstance(value, dict):
        return {key: _without(it, rest, names, found) if step in (key, "*") else it for key, it in value.items()}
    if isinstance(value, list) and step == "*":
        return [_without(entry, rest, names, found) for entry in value]
    return value
