"""Game systems: the built-in ones, a user's own, their files, and trying one out."""

import hashlib
import json
import secrets
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, Literal, Self

import yaml
from pydantic import Field, StrictBool

from lanthorn.auth.caller import Caller
from lanthorn.commands.checks import CheckOptions, roll_trial_check
from lanthorn.documents import read_document
from lanthorn.errors import ConflictError, DiceError, ForbiddenError, InvalidError, NotFoundError
from lanthorn.operations.core.idempotency import find_response, store_response
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import Write
from lanthorn.rules.dice import SeededDice
from lanthorn.rules.systems import definitions
from lanthorn.rules.systems.built_in import KEYS, built_in_systems
from lanthorn.rules.systems.checks import ResolvedCheck
from lanthorn.rules.systems.definitions import Definition, Prose, Short
from lanthorn.rules.systems.validation import check_definition, list_unautomated
from lanthorn.schema import Count, ResponseModel, StrictModel, Title, validate_as
from lanthorn.storage.campaigns.campaigns import CampaignRow
from lanthorn.storage.core.ids import new_id, timestamp
from lanthorn.storage.core.paging import Window
from lanthorn.storage.systems.game_systems import SystemRow, find_copy, keep_copy

FORMAT = 1

_SINCE = "2026-01-01T00:00:00+00:00"
_ADDED_TO_ANSWERS = ("id", "adapter_key", "is_builtin", "revision", "created_at", "updated_at", "warnings")


class GameSystem(Definition, json_schema_serialization_defaults_required=True):
    """A system. `warnings` names what in it is only a description, and decides no roll."""

    id: str
    adapter_key: str
    is_builtin: bool
    revision: int
    created_at: str
    updated_at: str
    warnings: list[str]

    @classmethod
    def of(cls, row: SystemRow) -> Self:
        """Build the response for a stored game system."""
        fields = dict(row.definition) | row.model_dump(include={"id", "revision", "created_at", "updated_at"})
        return cls(**fields, adapter_key=row.id, is_builtin=row.id in KEYS, warnings=list_unautomated(row.definition))

    @property
    def definition(self) -> Definition:
        """The definition alone, without the fields that a response adds."""
        return Definition(**{name: getattr(self, name) for name in Definition.model_fields})


class SystemQuery(Window):
    """Which systems to list."""

    include_builtin: bool = True


class SystemChange(StrictModel):
    """What is left out stays as it is, and what is given replaces that part whole."""

    expected_revision: Count | None = None
    name: Title | None = None
    description: Prose | None = None
    version: Short | None = None
    core_mechanic: definitions.Mechanic | None = None
    attributes: tuple[definitions.Attribute, ...] | None = None
    skills: tuple[definitions.Skill, ...] | None = None
    resources: tuple[definitions.Resource, ...] | None = None
    custom_dice: tuple[definitions.CustomDie, ...] | None = None
    ranks: dict[Short, definitions.Formula] | None = None
    ladder: dict[int, Short] | None = None
    invoking: definitions.Invoking | None = None
    license: Short | None = None
    attribution: Prose | None = None
    reference: Prose | None = None


class Copying(StrictModel):
    """The name of the copy."""

    name: Title | None = None


class FileQuery(StrictModel):
    """How to write the file."""

    format: Literal["yaml", "json"] = "yaml"


class TryRequest(CheckOptions):
    """A check in a system that need not be saved."""

    system: Definition
    with_odds: StrictBool = True


class OutcomeChance(ResponseModel):
    """An exact chance, and the nearest number to it."""

    fraction: str
    probability: float


class Tried(ResponseModel):
    """One roll, and the odds of every outcome and total. `odds_error` says why there are none."""

    result: ResolvedCheck
    outcomes: dict[str, OutcomeChance] = Field(default={})
    totals: dict[int, OutcomeChance] = Field(default={})
    odds_error: str | None = None
    warnings: list[str]


@mcp_tool(
    "reads",
    "List the definitions of the built-in game systems and your own. list_adapters is the shorter list.",
    name="list_game_systems",
)
@operation("GET /game-systems", "rpg.rules.read")
def list_systems(runtime: Runtime, caller: Caller, query: SystemQuery) -> Page[GameSystem]:
    """List the built-in systems and your own."""
    found = [system for system in all_systems(runtime, caller) if query.include_builtin or not system.is_builtin]
    return Page.of(found, query)


@mcp_tool("reads", "Read one game system's mechanic, attributes and resources.", name="get_game_system")
@operation("GET /game-systems/{system_id}", "rpg.rules.read")
def get_system(runtime: Runtime, caller: Caller, system_id: str) -> GameSystem:
    """Read a system."""
    return find_system(runtime, caller, system_id)


@mcp_tool(
    "adds",
    'Define a game system, with a `core_mechanic` such as {"type": "percentile", "formula": "1d100", "success_type": '
    '"roll_under"}. Its `adapter_key` can then start a campaign.',
    name="create_game_system",
)
@operation("POST /game-systems", "rpg.systems.manage", status=201)
def create_system(runtime: Runtime, caller: Caller, request: Definition) -> GameSystem:
    """Define a system."""
    return _create(runtime, caller, request)


@operation("POST /game-systems/{system_id}/copy", "rpg.systems.manage", status=201, optional_body=True)
def copy_system(runtime: Runtime, caller: Caller, system_id: str, request: Copying) -> GameSystem:
    """Copy any system, to change the copy."""
    original = find_system(runtime, caller, system_id).definition
    named = original.model_copy(update={"name": request.name or f"{original.name[:190]} (copy)"})
    return _create(runtime, caller, named)


@operation("POST /game-systems/import", "rpg.systems.manage", status=201)
def import_system(runtime: Runtime, caller: Caller, data: bytes) -> GameSystem:
    """Define a system from a YAML or JSON file, sent as the body."""
    document = read_document(data)
    if not isinstance(document, dict):
        raise InvalidError("A game system's file holds its `name`, its `core_mechanic` and the rest, as keys.")
    if str(document.get("format", FORMAT)) != str(FORMAT):
        raise InvalidError(f"This file has format {document['format']!r}, and this Lanthorn reads format {FORMAT}.")
    given = {key: value for key, value in document.items() if key not in ("format", *_ADDED_TO_ANSWERS)}
    return _create(runtime, caller, validate_as(Definition, given))


@operation("GET /game-systems/{system_id}/export", "rpg.rules.read")
def export_system(runtime: Runtime, caller: Caller, system_id: str, query: FileQuery) -> str:
    """Download a system as YAML or JSON."""
    written = find_system(runtime, caller, system_id).definition.model_dump(mode="json", exclude_defaults=True)
    document = {"format": FORMAT, **written}
    if query.format == "json":
        return json.dumps(document, ensure_ascii=False, indent=2) + "\n"
    return yaml.safe_dump(document, allow_unicode=True, sort_keys=False, width=120)


@mcp_tool(
    "changes",
    "Edit a system of your own. Each part given replaces that part whole. Campaigns keep the copy that they have.",
    name="update_game_system",
)
@operation("PATCH /game-systems/{system_id}", "rpg.systems.manage")
def change_system(runtime: Runtime, caller: Caller, system_id: str, request: SystemChange) -> GameSystem:
    """Edit one of your own."""
    if earlier := find_response(runtime, caller, GameSystem):
        return earlier
    old = _require_own_system(runtime, caller, system_id)
    changes: dict[str, Any] = request.model_dump(exclude={"expected_revision"}, exclude_unset=True)
    check_definition(definition := validate_as(Definition, old.definition.model_dump() | changes))
    row = old.model_copy(update={"definition": definition, "revision": old.revision + 1, "updated_at": timestamp()})
    if request.expected_revision not in (None, old.revision) or not runtime.systems.replace(row):
        raise ConflictError("This system has changed since it was read. Read it again.", code="stale_version")
    return store_response(runtime, caller, GameSystem.of(row))


@mcp_tool(
    "changes",
    "Delete a system of your own. Campaigns that use it play on with their copies.",
    name="delete_game_system",
)
@operation("DELETE /game-systems/{system_id}", "rpg.systems.manage", status=204)
def delete_system(runtime: Runtime, caller: Caller, system_id: str) -> GameSystem:
    """Delete one of your own."""
    if earlier := find_response(runtime, caller, GameSystem):
        return earlier
    runtime.systems.delete(caller.user_id, (old := _require_own_system(runtime, caller, system_id)).id)
    return store_response(runtime, caller, GameSystem.of(old))


@operation("POST /game-systems/try", "rpg.rules.read")
def try_system(_runtime: Runtime, _caller: Caller, request: TryRequest) -> Tried:
    """Check a definition without saving it, roll once, and get the exact odds."""
    check_definition(request.system)
    check, result = roll_trial_check(request.system, request, SeededDice(secrets.token_bytes(32)))
    tried = Tried(result=result, warnings=list_unautomated(request.system))
    try:
        odds = check.odds() if request.with_odds else None
    except DiceError as error:
        return tried.model_copy(update={"odds_error": str(error)})
    if odds is None:
        return tried
    return tried.model_copy(update={"outcomes": _chances(odds.outcomes), "totals": _chances(odds.totals)})


def all_systems(runtime: Runtime, caller: Caller) -> list[GameSystem]:
    """List the caller's game systems. A campaign's token gets only the built-in ones here."""
    own = [] if caller.campaign_id else runtime.systems.all(caller.user_id)
    return [GameSystem.of(row) for row in (*map(_built_in, built_in_systems()), *own)]


def find_system(runtime: Runtime, caller: Caller, system_id: str) -> GameSystem:
    """A built-in system, or one of the caller's own."""
    return GameSystem.of(_row(runtime, caller, system_id))


def adopt_system(write: Write, campaign: CampaignRow, adapter_key: str, field: str) -> Definition:
    """Return the campaign's copy of a game system, first copying its owner's if it has none."""
    if copy := find_copy(write.connection, campaign.id, adapter_key):
        return copy
    if (row := write.runtime.systems.find(campaign.owner_id, adapter_key)) is None:
        raise InvalidError(
            f"{field}: there is no adapter {adapter_key!r}. Use {', '.join(KEYS)} or a system of your own."
        )
    keep_copy(write.connection, campaign.id, adapter_key, row.definition)
    return row.definition


def _chances(odds: Mapping[Any, Fraction]) -> dict[Any, OutcomeChance]:
    return {key: OutcomeChance(fraction=str(chance), probability=float(chance)) for key, chance in odds.items()}


def _row(runtime: Runtime, caller: Caller, system_id: str) -> SystemRow:
    if system_id in KEYS:
        return _built_in(system_id)
    if not caller.campaign_id and (row := runtime.systems.find(caller.user_id, system_id)):
        return row
    raise NotFoundError("There is no such game system or adapter.")


def _built_in(key: str) -> SystemRow:
    system = built_in_systems()[key]
    return SystemRow(id=key, owner_id="", revision=1, created_at=_SINCE, updated_at=_SINCE, definition=system)


def _require_own_system(runtime: Runtime, caller: Caller, system_id: str) -> SystemRow:
    if system_id in KEYS:
        raise ForbiddenError(
            "A built-in system cannot be changed or deleted. Copy it, and change the copy.", code="built_in"
        )
    return _row(runtime, caller, system_id)


def _create(runtime: Runtime, caller: Caller, definition: Definition) -> GameSystem:
    if caller.campaign_id:
        raise ForbiddenError("This token is for one campaign, and cannot keep game systems.")
    caller = caller.with_body(definition)
    if earlier := find_response(runtime, caller, GameSystem):
        return earlier
    check_definition(definition)
    # The store may be another database, so a retry is made harmless by giving it the same id.
    route = caller.keyed_request and caller.keyed_request.route
    keyed = hashlib.sha256(f"{caller.user_id} {route} {caller.idempotency_key}".encode()).hexdigest()[:24]
    new, now = f"sys_{keyed}" if caller.idempotency_key else new_id("sys"), timestamp()
    row = SystemRow(id=new, owner_id=caller.user_id, revision=1, created_at=now, updated_at=now, definition=definition)
    runtime.systems.add(row)
    return store_response(runtime, caller, find_system(runtime, caller, row.id))
