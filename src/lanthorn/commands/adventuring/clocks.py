"""An adventure's clocks. Each is a story clock too, so the game master can see and set it."""

from lanthorn.campaign.adventure.format import Clock, Occasion
from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.state import State
from lanthorn.commands.draft import Draft


def count_filled(state: State, clock_id: str) -> int:
    """Return how many of a clock's segments are filled."""
    count = (state.entry("clocks", clock_id) or {}).get("filled")
    return count if isinstance(count, int) else 0


def tick_on(draft: Draft, occasion: Occasion) -> None:
    """Tick every running clock that advances on this occasion, such as a rest."""
    for clock_id, clock in running_clocks(draft.state).items():
        if ticks := clock.ticks_on.get(occasion):
            tick(draft, clock_id, ticks)


def tick(draft: Draft, clock_id: str, ticks: int) -> None:
    """Fill or clear segments of a clock, if it is running."""
    if (clock := running_clocks(draft.state).get(clock_id)) is None:
        return
    before = count_filled(draft.state, clock_id)
    after = max(0, min(clock.segments, before + ticks))
    _set(draft, clock_id, clock, after)
    if after != before and not clock.secret:
        draft.report(f"{clock.name}: {after} of {clock.segments}.")
    if passed := [segment for segment in clock.signs if before < segment <= after < clock.segments]:
        draft.say(clock.signs[max(passed)])


def sync_clocks(draft: Draft) -> None:
    """Show the clocks that have started as story clocks, and mark those that have stopped."""
    adventure, running = draft.state.game.adventure, running_clocks(draft.state)
    for clock_id, clock in adventure.clocks.items() if adventure else ():
        entry = draft.state.entry("clocks", clock_id)
        if clock_id in running and (entry is None or entry.get("status") == "stopped"):
            _set(draft, clock_id, clock, count_filled(draft.state, clock_id))
        elif clock_id not in running and entry and entry.get("status") != "stopped":
            draft.stage(StoryEvent("clock.updated", {"clock_id": clock_id, "status": "stopped"}))


def _set(draft: Draft, clock_id: str, clock: Clock, filled: int) -> None:
    shown = clock.model_dump(include={"name", "segments", "secret"})
    draft.stage(StoryEvent("clock.updated", {"clock_id": clock_id, **shown, "filled": filled, "status": "running"}))


def running_clocks(state: State) -> dict[str, Clock]:
    """Return the clocks that are open and not yet full. There are none once the adventure has ended."""
    adventure, marks = state.game.adventure, state.game.marks
    if adventure is None or adventure.ending_in(marks):
        return {}
    return {key: clock for key, clock in adventure.clocks.items() if key not in marks and clock.is_open(marks)}
