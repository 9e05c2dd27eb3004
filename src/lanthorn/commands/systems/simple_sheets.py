"""Simple sheets in play: finding one, spending its resources, and recovering them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from lanthorn.campaign.events.base import EventSource
from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.world.story import Entry
from lanthorn.commands.draft import Draft
from lanthorn.errors import AmbiguousError, IllegalError, InvalidError
from lanthorn.rules.number_parts import Part, Parts
from lanthorn.rules.systems.definitions import Attribute, Definition
from lanthorn.rules.systems.formulas import key_of
from lanthorn.rules.systems.simple_sheets import SystemSheet, find_resource, find_trait, recovers


@dataclass(frozen=True, slots=True)
class SheetActor:
    """A story actor, read as a sheet."""

    id: str
    name: str
    sheet: SystemSheet
    is_secret: bool

    @classmethod
    def of(cls, system: Definition, entry: Entry) -> "SheetActor":
        """Read a story entry as an actor, or refuse it if its numbers do not fit the game system."""
        name = entry.get("name") or entry["actor_id"]
        try:
            return cls(entry["actor_id"], name, SystemSheet.of(system, entry), bool(entry.get("secret")))
        except InvalidError as error:
            raise InvalidError(f"{name}'s sheet does not fit {system.name}: {error}") from error


def actors_in(system: Definition, entries: Sequence[Entry]) -> Iterator[SheetActor]:
    """Yield the actors whose numbers fit the game system."""
    for entry in entries:
        with suppress(InvalidError):
            yield SheetActor.of(system, entry)


def find_actor(draft: Draft, name: str) -> SheetActor:
    """Find an actor by id, or else by exact name. A secret actor is found only by id."""
    known = [entry for entry in draft.state.entries("actors") if not entry.get("secret")]
    entry = draft.state.entry("actors", name)
    found = [entry] if entry else [each for each in known if str(each.get("name", "")).casefold() == name.casefold()]
    if len(found) > 1:
        raise AmbiguousError(f"{name!r} could be {' or '.join(each['actor_id'] for each in found)}.")
    if not found:
        here = ", ".join(each["actor_id"] for each in known[:20]) or "none"
        raise InvalidError(f"Nobody is called {name[:80]!r}. Here are: {here}.")
    return SheetActor.of(draft.system, found[0])


def edit_sheet_entry(system: Definition, entry: Entry, typed: str) -> Entry:
    """Return an entry updated from typed text: `Sneaky 3, Stealth trained, level 2; an aspect; another`."""
    numbers, *aspects = (part.strip() for part in typed.split(";"))
    changed: Entry = dict(entry) | ({"aspects": list(filter(None, aspects))} if aspects else {})
    for pair in filter(None, map(str.strip, numbers.split(","))):
        name, _, given = pair.replace("=", " ").rpartition(" ")
        value = int(given) if re.fullmatch(r"[-+]?\d{1,6}", given) else given
        if key_of(name) == "level":
            changed["level"] = value
        else:
            trait = find_trait(system, name or given)
            part = "attributes" if isinstance(trait, Attribute) else "skills"
            others = {key: it for key, it in changed.get(part, {}).items() if find_trait(system, key) != trait}
            changed[part] = others | {trait.name: value}
    return changed


def change_resource(draft: Draft, actor: SheetActor, name: str, change: int, source: EventSource) -> None:
    """Spend some of a resource, or gain some."""
    resource = find_resource(draft.system, name)
    held = actor.sheet.after(resource, change)
    draft.stage(StoryEvent("actor.upserted", {"actor_id": actor.id, "resources": held}), source)
    if not actor.is_secret:
        draft.report(f"{actor.name} now has {held[resource.name]} {resource.name}.")


def invoke_aspects(draft: Draft, actor: SheetActor, aspects: Sequence[str], source: EventSource) -> Parts:
    """Pay for each aspect, which must be the actor's own or the scene's."""
    if not aspects:
        return ()
    if (invoking := draft.system.invoking) is None:
        raise IllegalError(f"{draft.system.name} has no aspects to invoke.")
    of_the_scene = draft.state.scene.get("aspects") if not draft.state.scene.get("secret") else None
    available = (*actor.sheet.aspects, *(of_the_scene if isinstance(of_the_scene, list) else ()))
    known = {key_of(str(it)): str(it) for it in available}
    if unknown := [aspect for aspect in aspects if key_of(aspect) not in known]:
        listed = "; ".join(known.values()) or "none"
        raise InvalidError(f"invokes: {unknown[0]!r} is no aspect here. There are: {listed}.")
    if len({key_of(aspect) for aspect in aspects}) < len(aspects):
        raise IllegalError("An aspect can be invoked only once on a roll.")
    change_resource(draft, actor, invoking.resource, -len(aspects), source)
    return tuple(Part(invoking.bonus, known[key_of(aspect)]) for aspect in aspects)


def recover(draft: Draft, occasion: str) -> None:
    """Restore, for every actor, the resources that recover on that occasion."""
    entries = [entry for entry in draft.state.entries("actors") if entry.get("resources")]
    for actor in actors_in(draft.system, entries) if entries else ():
        if (held := actor.sheet.recovered(occasion)) is not None:
            draft.stage(StoryEvent("actor.upserted", {"actor_id": actor.id, "resources": held}))
            if not actor.is_secret:
                draft.report(f"{actor.name} recovers.")


def call_for_recovery(draft: Draft, occasion: str) -> None:
    """Recover resources for an occasion that a caller names. Refuse one on which nothing recovers."""
    if not any(recovers(resource, occasion) for resource in draft.system.resources):
        known = sorted({resource.recovers_on for resource in draft.system.resources if resource.recovers_on})
        raise InvalidError(f"Nothing recovers on {occasion!r}, only on: {', '.join(known) or 'nothing'}.")
    recover(draft, occasion)
