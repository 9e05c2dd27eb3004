"""What the engine's events do to the story: deadlines pass, and NPCs die."""

from collections.abc import Iterable

from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.world.briefing import is_done
from lanthorn.campaign.world.game_time import GameTime
from lanthorn.campaign.world.story import Entry
from lanthorn.commands.draft import Draft
from lanthorn.rules.dnd5e.events import EngineEvent, StatusChanged, TimePassed

EXPIRED = "expired"


def update_story(draft: Draft, events: Iterable[EngineEvent]) -> None:
    """Stage the story's side of some events that have just been staged."""
    for event in events:
        if isinstance(event, TimePassed):
            _expire_deadlines(draft)
        elif isinstance(event, StatusChanged) and event.target in draft.state.game.npcs.creatures:
            npc = draft.state.entry("npcs", event.target)
            if npc and (event.status == "dead") != (npc.get("status") == "dead"):
                status = "dead" if event.status == "dead" else "alive"
                draft.stage(StoryEvent("npc.upserted", {"npc_id": event.target, "status": status}))


def is_running(clock: Entry) -> bool:
    """Whether a clock has not been stopped, settled or run out."""
    return not is_done(clock) and clock.get("status") not in ("stopped", EXPIRED)


def deadline_of(clock: Entry) -> GameTime | None:
    """When a clock runs out by itself, if its `due` has a `day` and perhaps an `hour`."""
    due = clock.get("due")
    if isinstance(due, dict) and isinstance(due.get("day"), int) and due.get("hour", 0) in range(24):
        return GameTime(due["day"], int(due.get("hour", 0)), 0)
    return None


def _expire_deadlines(draft: Draft) -> None:
    for clock in draft.state.entries("clocks"):
        due = deadline_of(clock)
        if due and due <= draft.state.time and is_running(clock):
            full = {"filled": clock["segments"]} if "segments" in clock else {}
            draft.stage(StoryEvent("clock.updated", {"clock_id": clock["clock_id"], "status": EXPIRED, **full}))
            if not clock.get("secret"):
                draft.report(f"Time has run out: {clock.get('name', clock['clock_id'])}.")
