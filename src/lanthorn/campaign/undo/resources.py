"""Rebases the spending or gaining of a resource onto the simple sheet that an undo leaves."""

from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.undo.merge import CannotStayError
from lanthorn.campaign.world.story import Entry
from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.systems.definitions import Definition
from lanthorn.rules.systems.simple_sheets import SystemSheet


def rebase_resources(event: StoryEvent, before: Entry, present: Entry, system: Definition) -> StoryEvent | None:
    """Move each resource by as much as it moved before. Gives None for any event but one that changes only those."""
    if event.type != "actor.upserted" or event.payload.keys() != {"actor_id", "resources"}:
        return None
    try:
        was, became, now = (SystemSheet.of(system, it) for it in (before, before | event.payload, present))
    except InvalidError:
        return None
    held, name = now.resources, present.get("name", event.entry_id)
    for resource in system.resources:
        if resource.name in was.resources and resource.name not in became.resources:
            held.pop(resource.name, None)  # It recovered.
        elif change := became.held(resource) - was.held(resource):
            try:
                held[resource.name] = now.after(resource, change)[resource.name]
            except IllegalError as error:
                raise CannotStayError(f"{name} would not have had the {resource.name}.") from error
            # A gain that stopped at the maximum may have been larger than the log shows.
            is_capped = change > 0 and became.after(resource, 1) == became.resources
            if is_capped and held[resource.name] != now.maximum(resource):
                raise CannotStayError(f"It builds on a change to {name}'s {resource.name} that is being taken back.")
    return StoryEvent(event.type, {"actor_id": event.entry_id, "resources": held})
