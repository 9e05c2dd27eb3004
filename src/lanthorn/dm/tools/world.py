"""The DM's tools for the story's scenes, quests, clocks and time, in any game system."""

import re
from collections.abc import Sequence

from pydantic import Field

from lanthorn.campaign.game_time import GameTime, describe_duration
from lanthorn.campaign.story import Entry, StoryEvent
from lanthorn.campaign.story_input import NewEvent
from lanthorn.commands.adventuring.clocks import tick_on
from lanthorn.commands.fighting import settle
from lanthorn.commands.story import record_or_propose
from lanthorn.commands.world.consequences import deadline_of
from lanthorn.commands.world.dm_notes import add_to_note
from lanthorn.commands.world.game_time import pass_minutes
from lanthorn.commands.world.npcs import find_npc, place_npc
from lanthorn.dm.narration import sentences_in
from lanthorn.dm.tools.context import IN_REVIEW, ToolContext
from lanthorn.dm.tools.declaration import Reason, Result, tool
from lanthorn.documents import Shape, validated
from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.durations import ROUNDS_IN

_SYNONYMS = {"title": "name", "description": "summary"}
_COMMON_FIELDS = ("name", "summary", "text", "status", "secret", "aspects", "location_id")
# The fields that the players may read of each kind of entry. Whatever else the DM writes goes into its notes.
_OPEN_FIELDS = {
    "scene": _COMMON_FIELDS,
    "locations": _COMMON_FIELDS,
    "quests": _COMMON_FIELDS,
    "factions": (*_COMMON_FIELDS, "attitude"),
    "npcs": (*_COMMON_FIELDS, "attitude", "manner", "pronoun"),
    "clocks": (*_COMMON_FIELDS, "segments", "filled", "due"),
}
_A_DC = re.compile(r"\bDC[ :]*\d", re.IGNORECASE)
_LONGEST_WAIT_DAYS = 365


class WorldCall(Shape):
    """The arguments of `change_world`."""

    events: tuple[NewEvent, ...] = Field(min_length=1, max_length=20)


class TimeCall(Shape):
    """The arguments of `pass_time`."""

    minutes: float = Field(default=0, ge=0, le=_LONGEST_WAIT_DAYS * 24 * 60)
    hours: float = Field(default=0, ge=0, le=_LONGEST_WAIT_DAYS * 24)
    days: float = Field(default=0, ge=0, le=_LONGEST_WAIT_DAYS)
    until_hour: int | None = Field(default=None, ge=0, le=24)
    reason: Reason


@tool(with_narration=True, essential=True)
def change_world(context: ToolContext, call: WorldCall) -> Result:
    """Record what the player can know of the story. Each payload has its id, `name` and `summary`.

    Types: scene.updated (a new `scene_id` for each new place, with `people`, the ids of known NPCs who are there),
    location.upserted, quest.upserted (`quest_id`, `status` open, done or failed), faction.upserted, clock.updated
    (`clock_id`, with `segments` and `filled`, or a deadline `due`: {day, hour}), ruling.added (`text`) and
    npc.upserted (`status`). With `secret` true only you see it.
    """
    return write_story(context, call.events)


def write_story(context: ToolContext, batch: Sequence[NewEvent]) -> Result:
    """Record the DM's story events as far as the campaign trusts it to, and keep track of who is in the scene."""
    draft, scene_before = context.draft, context.draft.state.scene.get("scene_id")
    people = [name for new in batch if new.event_type == "scene.updated" for name in _people_of(new.event_payload)]
    events = [_for_the_players(context, new.event) for new in batch]
    npc_ids = [it.entry_id for it in events if it.type == "npc.upserted" and not it.payload.get("secret")]
    met = [npc_id for npc_id in npc_ids if not draft.state.entry("npcs", npc_id)]
    if record_or_propose(draft, events):
        return {"message": IN_REVIEW}
    has_moved = draft.state.scene.get("scene_id") != scene_before
    if has_moved and draft.table.encounter:
        raise IllegalError("A fight is on. Use `end_fight` before the scene changes.")
    # Someone who was made earlier in this turn was made for the scene that it ends in.
    carried = [it for it in context.new_npcs if has_moved and it in draft.state.game.npcs.scenes]
    named = [npc["npc_id"] for name in people if (npc := find_npc(draft.state, name))]
    for npc_id in (*met, *carried, *named):
        place_npc(draft, npc_id, is_here=True, with_party=npc_id in draft.state.game.npcs.with_party)
    context.new_npcs += met
    return {"message": "It is so."}


def _people_of(scene: Entry) -> list[str]:
    people = scene.get("people")
    return [str(name) for name in people] if isinstance(people, list) else []


def _for_the_players(context: ToolContext, event: StoryEvent) -> StoryEvent:
    """The event with only what a player may read. Its DCs, its secrets and its unknown fields become a note."""
    section, id_field = event.kind.section, event.kind.id_field
    if section not in _OPEN_FIELDS or event.kind.effect != "merge":
        return event
    given = {_SYNONYMS[key]: value for key, value in event.payload.items() if key in _SYNONYMS}
    given |= {key: value for key, value in event.payload.items() if key not in (*_SYNONYMS, "people")}
    payload = {key: value for key, value in given.items() if key in (id_field, *_OPEN_FIELDS[section])}
    event = validated(NewEvent, {"event_type": event.type, "event_payload": payload}).event
    before = context.draft.state.entry(section, event.entry_id)
    if not (before or payload.get("name")):
        raise InvalidError(f"{event.entry_id!r} is new, so it needs a `name` for the player to read.")
    if "due" in payload and not deadline_of(payload):
        raise InvalidError('A deadline is written as "due": {"day": 3, "hour": 18}.')
    hidden = [f"{key}: {value}" for key, value in given.items() if key not in payload and value]
    is_secret = payload.get("secret", (before or {}).get("secret"))
    for key in ("summary", "text"):
        sentences = list(sentences_in(payload.get(key, "")))
        if spoilers := [it for it in sentences if _A_DC.search(it) or (not is_secret and context.gives_away(it))]:
            payload[key] = "".join(it for it in sentences if it not in spoilers).strip()
            hidden += (it.strip() for it in spoilers if _A_DC.search(it))
    if hidden:
        add_to_note(context.draft, f"hidden in {event.entry_id}", " ".join(hidden))
    return StoryEvent(event.type, payload)


@tool(with_narration=True, essential=True)
def pass_time(context: ToolContext, call: TimeCall) -> Result:
    """Move the clock for travel, searching, waiting or a long talk, and then on to any `until_hour`.

    Spells, conditions and deadlines end by it. It gives no rest.
    """
    draft = context.draft
    minutes = round(call.minutes + 60 * call.hours + 24 * 60 * call.days)
    if call.until_hour is not None:
        minutes += GameTime.at(draft.table.clock + minutes * ROUNDS_IN["minute"]).minutes_until(call.until_hour)
    elif not minutes:
        raise InvalidError("Give `minutes`, `hours`, `days` or `until_hour`.")
    if minutes:
        draft.report(f"Time passes: {describe_duration(minutes)}.")
    pass_minutes(draft, minutes)
    if minutes >= 60:
        tick_on(draft, "delay")
    settle(draft)
    return {"time": str(draft.state.time)}


TOOLS = (change_world, pass_time)
