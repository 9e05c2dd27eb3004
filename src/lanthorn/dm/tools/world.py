"""The DM's tools for the story's scenes, quests, clocks and time, in any game system."""

from collections.abc import Sequence

from pydantic import Field

from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.world.game_time import GameTime, describe_duration
from lanthorn.campaign.world.story import Entry
from lanthorn.campaign.world.story_input import NewEvent
from lanthorn.commands.adventuring.clocks import tick_on
from lanthorn.commands.combat.fight_loop import fight_move, settle_move
from lanthorn.commands.draft import Draft
from lanthorn.commands.world.game_time import pass_minutes
from lanthorn.commands.world.npcs import bring_into_play, enter_scene, find_npc, leave_scene
from lanthorn.commands.world.story import record_or_propose
from lanthorn.commands.world.written_text import fields_a_person_wrote
from lanthorn.dm.tools.context import ToolContext, in_review
from lanthorn.dm.tools.declaration import Reason, Result, tool
from lanthorn.dm.tools.spoilers import without_spoilers
from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.core.durations import ROUNDS_IN
from lanthorn.rules.dnd5e.state.moves import Correct
from lanthorn.schema import StrictModel

_LONGEST_WAIT_DAYS = 365


class WorldCall(StrictModel):
    """The arguments of `change_world`."""

    events: tuple[NewEvent, ...] = Field(min_length=1, max_length=20)


class TimeCall(StrictModel):
    """The arguments of `pass_time`."""

    minutes: float = Field(default=0, ge=0, le=_LONGEST_WAIT_DAYS * 24 * 60)
    hours: float = Field(default=0, ge=0, le=_LONGEST_WAIT_DAYS * 24)
    days: float = Field(default=0, ge=0, le=_LONGEST_WAIT_DAYS)
    until_hour: int | None = Field(default=None, ge=0, le=24)
    reason: Reason


@tool(with_narration=True, essential=True)
def change_world(context: ToolContext, call: WorldCall) -> Result:
    """Record what the player can know. Each payload has its id, `name` and `summary`.

    Types: scene.updated (a new `scene_id` for each new place, with `people`, the ids of known NPCs who are there),
    location.upserted, quest.upserted (`quest_id`, `status` open, done or failed), faction.upserted, clock.updated
    (`clock_id`, with `segments` and `filled`, or a deadline `due`: {day, hour}; `status` done ends it), ruling.added
    (`ruling_id`, `text`) and
    npc.upserted (`status`). With `secret` true only you see it.
    """
    return write_story(context, call.events)


def write_story(context: ToolContext, batch: Sequence[NewEvent]) -> Result:
    """Record the DM's story events as far as the campaign trusts it to, and keep track of who is in the scene."""
    draft, scene_before = context.draft, context.draft.state.scene.get("scene_id")
    people = [name for new in batch if new.event_type == "scene.updated" for name in _people_of(new.event_payload)]
    events = [without_spoilers(context, new.event) for new in batch]
    npc_ids = [it.entry_id for it in events if it.type == "npc.upserted" and not it.payload.get("secret")]
    met = [npc_id for npc_id in npc_ids if not draft.state.entry("npcs", npc_id)]
    kept = [f"{it.entry_id}.{name}" for it in events for name in fields_a_person_wrote(draft, it)]
    if record_or_propose(draft, events):
        return in_review()
    has_moved = draft.state.scene.get("scene_id") != scene_before
    if has_moved and draft.table.encounter:
        raise IllegalError("A fight is on. Use `end_fight` before the scene changes.")
    # Someone who was made earlier in this turn was made for the scene that it ends in.
    carried = [it for it in context.new_npcs if has_moved and it in draft.state.game.npcs.scenes]
    named = [npc["npc_id"] for name in people if (npc := find_npc(draft.state, name))]
    for npc_id in (*met, *carried, *named):
        enter_scene(draft, npc_id)
    for event in events:
        _match_creature(draft, event)
    context.new_npcs += met
    if kept:
        return {"message": f"It is so, but a person wrote {', '.join(kept)}, which stays. Use `remember` for news."}
    return {"message": "It is so."}


def _people_of(scene: Entry) -> list[str]:
    people = scene.get("people")
    return [str(name) for name in people] if isinstance(people, list) else []


def _match_creature(draft: Draft, event: StoryEvent) -> None:
    """Make an NPC's creature agree with the story, when that kills them or takes them out of it."""
    creature = draft.state.game.npcs.creature(event.entry_id, draft.table)
    if event.kind.section != "npcs" or creature is None or creature.is_character:
        return
    status, is_dead = event.payload.get("status"), creature.status == "dead"
    if is_dead and status not in (None, "dead"):
        raise IllegalError(f"{creature.name} is dead. If they rise again, make them a new NPC.")
    if status == "dead" and not is_dead:
        fight_move(draft, Correct(target=bring_into_play(draft, creature.id).id, status="dead"))
    elif event.type == "npc.removed":
        leave_scene(draft, creature.id)


@tool(with_narration=True, essential=True)
def pass_time(context: ToolContext, call: TimeCall) -> Result:
    """Move the clock for travel, searching, waiting or a long talk, and then on to any `until_hour`.

    It gives no rest.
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
    settle_move(draft)
    return {"time": str(draft.state.time)}


TOOLS = (change_world, pass_time)
