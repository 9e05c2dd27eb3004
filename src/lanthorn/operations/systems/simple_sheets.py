"""The system that a campaign is playing, and its simple sheets."""

from typing import Annotated, Self

from pydantic import ConfigDict, Field, StrictInt

from lanthorn.auth.caller import Caller
from lanthorn.campaign.state import State
from lanthorn.campaign.visibility import can_see_entry
from lanthorn.campaign.world.story_input import NewEvent
from lanthorn.commands.systems import simple_sheets
from lanthorn.commands.systems.simple_sheets import SheetActor
from lanthorn.commands.world.story import record_story
from lanthorn.errors import NotFoundError
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import CampaignRead, CampaignWrite, reads_campaign, writes_campaign
from lanthorn.operations.systems.game_systems import find_system
from lanthorn.rules.number_parts import total
from lanthorn.rules.systems.built_in import KEYS
from lanthorn.rules.systems.definitions import Definition, Short
from lanthorn.rules.systems.simple_sheets import Numbers, modifier_of
from lanthorn.schema import ResponseModel, StrictModel, Title, validate_as
from lanthorn.storage.systems.game_systems import adapter_in_play, keep_copy, system_in_play


class SheetForm(Numbers):
    """A whole sheet."""

    model_config = ConfigDict(extra="forbid")

    name: Title
    player: Title | None = None
    """The one user who may roll for it and spend its resources. Null means any player. Left out, it stays."""


class ResourceChange(StrictModel):
    """Below zero, it spends."""

    resource: Short
    change: Annotated[StrictInt, Field(ge=-100_000, le=100_000)]


class Recovery(StrictModel):
    """An occasion that some resource `recovers_on`, such as `long_rest`."""

    occasion: Short


class Held(ResponseModel):
    """A resource now, and its maximum if it has one."""

    value: int
    maximum: int | None


class SimpleSheet(ResponseModel):
    """A sheet as it was given, and all that the system works out from it, by name."""

    actor_id: str
    name: str
    given: Numbers
    scores: dict[str, int]
    modifiers: dict[str, int]
    skills: dict[str, int]
    resources: dict[str, Held]

    @classmethod
    def of(cls, actor: SheetActor, state: State) -> Self:
        """Build the response for an actor's sheet as it is now."""
        sheet, system = actor.sheet, actor.sheet.system
        return cls(
            actor_id=actor.id,
            name=actor.name,
            given=validate_as(Numbers, state.entry("actors", actor.id)),
            scores={it.name: sheet.score(it) for it in system.attributes},
            modifiers={it.name: modifier_of(it, sheet.score(it)) for it in system.attributes},
            skills={it.name: total(sheet.bonus(it)) for it in system.skills},
            resources={it.name: Held(value=sheet.held(it), maximum=sheet.maximum(it)) for it in system.resources},
        )


class SystemInPlay(ResponseModel):
    """The campaign's own copy of the system being played, and the sheets that fit it."""

    adapter_key: str
    system: Definition
    sheets: list[SimpleSheet]
    cards_discarded: list[str]


@mcp_tool(
    "reads",
    "Outside fifth edition, read the campaign's system and its simple sheets, with every modifier and resource. A "
    "sheet is an actor.upserted event in the shape of the adapter's `actor_schema`.",
    name="get_sheets",
)
@operation("GET /campaigns/{campaign_id}/system", "rpg.sessions.read")
@reads_campaign
def get_system_in_play(read: CampaignRead) -> SystemInPlay:
    """Read the campaign's copy of its system, and its simple sheets."""
    key, system = adapter_in_play(read.connection, read.campaign), system_in_play(read.connection, read.campaign)
    return _to_response(read.caller, key, system, read.state)


@operation("POST /campaigns/{campaign_id}/system/refresh", "rpg.campaigns.manage", "rpg.sessions.read")
def refresh_system(runtime: Runtime, caller: Caller, campaign_id: str) -> SystemInPlay:
    """Take up the edits made to the system since it was copied."""
    key = get_system_in_play(runtime, caller, campaign_id).adapter_key
    return _replace_copy(runtime, caller, campaign_id, key, find_system(runtime, caller, key).definition)


@writes_campaign
def _replace_copy(write: CampaignWrite, key: str, latest: Definition) -> SystemInPlay:
    write.draft.system = latest
    if key not in KEYS:
        keep_copy(write.connection, write.campaign.id, key, latest)
    return _commit_sheets(write)


@operation("PUT /campaigns/{campaign_id}/sheets/{actor_id}", "rpg.sessions.manage", "rpg.sessions.read")
@writes_campaign
def save_sheet(write: CampaignWrite, actor_id: str, request: SheetForm) -> SystemInPlay:
    """Make or replace a simple sheet."""
    left_out = {"player"} - request.model_fields_set
    payload = {"actor_id": actor_id, **request.model_dump(mode="json", exclude=left_out)}
    event = validate_as(NewEvent, {"event_type": "actor.upserted", "event_payload": payload}).event
    SheetActor.of(write.draft.system, payload)
    record_story(write.draft, write.caller, [event], write.caller.source)
    return _commit_sheets(write)


@operation("POST /campaigns/{campaign_id}/sheets/{actor_id}/resources", "rpg.sessions.manage", "rpg.sessions.read")
@writes_campaign
def adjust_resource(write: CampaignWrite, actor_id: str, request: ResourceChange) -> SystemInPlay:
    """Spend or gain some of a resource."""
    draft, entry = write.draft, write.state.entry("actors", actor_id)
    if entry is None or not can_see_entry(write.caller.viewer, entry):
        raise NotFoundError("There is no such sheet.")
    actor = simple_sheets.find_actor(draft, actor_id)
    simple_sheets.change_resource(draft, actor, request.resource, request.change, write.caller.source)
    return _commit_sheets(write)


@operation("POST /campaigns/{campaign_id}/recoveries", "rpg.sessions.manage", "rpg.sessions.read")
@writes_campaign
def recover_resources(write: CampaignWrite, request: Recovery) -> SystemInPlay:
    """Bring back whatever recovers on an occasion."""
    simple_sheets.call_for_recovery(write.draft, request.occasion)
    return _commit_sheets(write)


def _to_response(caller: Caller, key: str, system: Definition, state: State) -> SystemInPlay:
    entries = sorted(state.entries("actors"), key=lambda it: it["actor_id"])
    visible = [it for it in entries if can_see_entry(caller.viewer, it)]
    sheets = [SimpleSheet.of(it, state) for it in simple_sheets.actors_in(system, visible)]
    return SystemInPlay(adapter_key=key, system=system, sheets=sheets, cards_discarded=list(state.game.house.discarded))


def _commit_sheets(write: CampaignWrite) -> SystemInPlay:
    write.commit_if_staged()
    return _to_response(write.caller, write.draft.adapter_key, write.draft.system, write.draft.state)
