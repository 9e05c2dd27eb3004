"""Running a story with no adventure: setting a scene, and ticking a clock."""

from collections.abc import Sequence

from lanthorn.campaign.events.base import EventSource
from lanthorn.campaign.events.house_rules import SceneRulesEnded
from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.world.story import subject_key
from lanthorn.commands.draft import Draft
from lanthorn.commands.world.story import stage_story
from lanthorn.errors import IllegalError
from lanthorn.rules.dnd5e.events import Noted
from lanthorn.rules.systems.formulas import key_of

_USUAL_SEGMENTS = 4


def set_scene(draft: Draft, name: str, summary: str, aspects: Sequence[str], source: EventSource) -> None:
    """Begin a new scene, which ends whatever lasted for the one before."""
    scene = {"scene_id": f"scene-{draft.next_sequence}", "name": name, "summary": summary}
    draft.report(f"A new scene: {name}.")
    stage_story(draft, StoryEvent("scene.updated", {**scene, "aspects": list(aspects)} if aspects else scene), source)


def end_scene_rules(draft: Draft) -> None:
    """End the scene's house rules after a fight, a rest or a session, at a 5e table where no DM changes the scene."""
    scene_id = draft.state.scene.get("scene_id")
    ending = [rule for rule in draft.table.house_rules if rule.scope == "scene"]
    if ending and draft.is_fifth_edition and not (draft.campaign.solo and scene_id):
        draft.stage(SceneRulesEnded(scene_id))
        for rule in ending:
            draft.stage(Noted(f"The {rule.name} ends with the scene."))


def tick_clock(
    draft: Draft, name: str, ticks: int, set_to: int | None, segments: int | None, source: EventSource
) -> None:
    """Fill, clear or set the segments of a clock, which is made if there is none of that name."""
    clocks = (it for it in draft.state.entries("clocks") if not it.get("secret"))
    named = (it for it in clocks if key_of(name) in (key_of(it["clock_id"]), key_of(it.get("name", ""))))
    clock = next(named, {"clock_id": f"clock-{draft.next_sequence}", "name": name})
    if subject_key("clocks", clock["clock_id"]) in draft.state.secrets:
        raise IllegalError(f"There cannot be a clock called {name!r}.")
    size, filled = (value if isinstance(value := clock.get(field), int) else 0 for field in ("segments", "filled"))
    size = segments or size or _USUAL_SEGMENTS
    filled = max(0, min(size, (filled if set_to is None else set_to) + ticks))
    shown = {"clock_id": clock["clock_id"], "name": clock.get("name", name), "segments": size, "filled": filled}
    draft.stage(StoryEvent("clock.updated", shown), source)
    draft.report(f"{shown['name']}: {filled} of {size}.{' The clock is full.' if filled == size else ''}")
