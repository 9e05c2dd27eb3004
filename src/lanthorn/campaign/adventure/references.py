"""Finds an adventure's broken references: ids that are missing, duplicated or used in the wrong place."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import combinations

from pydantic import BaseModel
from rapidfuzz import process

from lanthorn.campaign.adventure import format as schema
from lanthorn.campaign.adventure.outcomes import Gated, Outcome
from lanthorn.errors import RefusedError
from lanthorn.rules.dnd5e.characters.legality import playable_races
from lanthorn.rules.dnd5e.content.items import item_of
from lanthorn.rules.dnd5e.sheets import sheet_of
from lanthorn.rules.dnd5e.state.builds import MonsterBuild
from lanthorn.rules.dnd5e.state.grid import feet_between
from lanthorn.rules.srd import SRD


def walk_models(value: object, path: str = "") -> Iterator[tuple[str, BaseModel]]:
    """Yield every model nested in a value, with its path. A list item is named by its id if it has one."""
    if isinstance(value, BaseModel):
        yield path, value
        children: Iterable[tuple[object, object]] = value
    elif isinstance(value, tuple):
        children = ((getattr(item, "id", index), item) for index, item in enumerate(value))
    else:
        children = value.items() if isinstance(value, dict) else ()
    for key, child in children:
        yield from walk_models(child, f"{path}.{key}" if path else str(key))


def broken_references(adventure: schema.Adventure) -> list[str]:
    """Return a message for each broken reference, with its path."""
    parts = list(walk_models(adventure))
    ids = [*adventure.places, *adventure.clues, *adventure.secrets, *adventure.clocks, *adventure.endings]
    ids += [part.id for _, part in parts if isinstance(part, schema.Choice | schema.AdventureFight)]
    marks = {*ids, *(mark for _, part in parts if isinstance(part, Outcome) for mark in part.marks)}
    marks |= {schema.confided_mark(key) for key, person in adventure.people.items() if person.confides}
    marks |= {schema.searched_mark(key) for key, place in adventure.places.items() if place.hides}
    faults = [f"The id {key!r} is used {times} times." for key, times in Counter(ids).items() if times > 1]
    faults += [f"start: {fault}" for fault in _missing("place", [adventure.start], adventure.places)]
    return faults + [f"{path}: {fault}" for path, part in parts for fault in _faults_in(part, adventure, marks)]


def _faults_in(part: BaseModel, adventure: schema.Adventure, marks: set[str]) -> Iterator[str]:
    if isinstance(part, Gated):
        yield from _missing("mark", (*part.requires, *part.any_of, *part.unless), marks)
    match part:
        case Outcome():
            yield from _outcome_faults(part, adventure)
        case schema.Exit():
            yield from _missing("place", [part.to], adventure.places)
        case schema.Whereabouts():
            yield from _missing("place", [part.place], adventure.places)
        case schema.Secret():
            yield from _secret_faults(part, adventure)
        case schema.Choice():
            yield from _lookup_errors(item_of, (means for means in part.solved_by if means not in SRD.spells))
        case schema.Shop():
            yield from _shop_faults(part)
        case schema.AdventureFight():
            yield from _fight_faults(part, adventure)
        case schema.Person() if part.companion:
            yield from _missing("class", [part.companion.class_id], SRD.classes)
            yield from _missing("race", [part.companion.race_id], [race.id for race in playable_races()])


def _outcome_faults(outcome: Outcome, adventure: schema.Adventure) -> Iterator[str]:
    companions = [key for key, person in adventure.people.items() if person.companion]
    yield from _missing("clue", outcome.clues, adventure.clues)
    yield from _missing("clock", outcome.ticks, adventure.clocks)
    yield from _missing("person", [*outcome.sways, *(fact.npc_id for fact in outcome.facts)], adventure.people)
    yield from _missing("companion", [outcome.joins, outcome.leaves], companions)
    yield from _missing("place", [outcome.go], adventure.places)
    yield from _lookup_errors(item_of, outcome.gives.items if outcome.gives else ())


def _secret_faults(secret: schema.Secret, adventure: schema.Adventure) -> Iterator[str]:
    yield from _missing("clue", secret.clues, adventure.clues)
    yield from _missing("place", secret.places, adventure.places)
    if secret.clues and secret.at_least > len(secret.clues):
        yield f"it takes {secret.at_least} clues, and lists only {len(secret.clues)}."


def _shop_faults(shop: schema.Shop) -> Iterator[str]:
    if unknown := list(_lookup_errors(item_of, shop.sells)):
        yield from unknown
        return
    unpriced = (key for key, price in shop.sells.items() if price is None and item_of(key).cost_in_copper is None)
    yield from (f"{key!r} has no list price, so give it one." for key in unpriced)


def _fight_faults(fight: schema.AdventureFight, adventure: schema.Adventure) -> Iterator[str]:
    if unknown := list(_missing("SRD monster", (foe.monster for foe in fight.foes), SRD.monsters)):
        yield from unknown
        return
    allies = [key for key, person in adventure.people.items() if person.companion]
    ids = Counter([*(foe.id for foe in fight.foes), *allies, *([adventure.hero.id] if adventure.hero else [])])
    yield from (f"two creatures have the id {key!r}." for key, times in ids.items() if times > 1)
    if all(foe.from_levels > 1 for foe in fight.foes):
        yield "a lone 1st-level hero would have no foe. Leave `from_levels` off one of them."
    placed = [(foe.id, foe.at, sheet_of(MonsterBuild(monster_id=foe.monster)).span) for foe in fight.foes]
    for key, at, span in placed:
        if not fight.ground.has_room(at, span):
            yield f"there is no room for {key!r} at {list(at)}."
    for (first, at, span), (second, other_at, other_span) in combinations(placed, 2):
        if not feet_between(at, span, other_at, other_span):
            yield f"{first!r} and {second!r} overlap."


def _missing(kind: str, named: Iterable[str | None], known: Collection[str]) -> Iterator[str]:
    for name in named:
        if name is not None and name not in known:
            near = process.extractOne(name, list(known), score_cutoff=85)
            yield f"there is no {kind} {name!r}." + (f" Did you mean {near[0]!r}?" if near else "")


def _lookup_errors(find: Callable[[str], object], ids: Iterable[str]) -> Iterator[str]:
    for key in ids:
        try:
            find(key)
        except RefusedError as error:
            yield str(error)
