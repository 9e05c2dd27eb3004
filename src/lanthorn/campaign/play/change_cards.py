"""Change cards: what a turn left different, read from the state before and after it and never from its narration."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from lanthorn.campaign.events.base import Event
from lanthorn.campaign.events.memories import MemoryAdded
from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.state import State
from lanthorn.campaign.visibility import can_see_entry, table_for
from lanthorn.campaign.world.story import Entry, name_of
from lanthorn.rules.dnd5e.characters.inventory import format_coins, format_goods
from lanthorn.rules.dnd5e.core.auras import conditions_in
from lanthorn.rules.dnd5e.sheets import sheet_of
from lanthorn.rules.dnd5e.state.builds import CharacterBuild
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.state.hidden_creatures import health_of

ChangeKind = Literal[
    "place", "quest", "clock", "person", "clue", "promise", "party", "health", "condition", "coins", "gear", "growth",
    "waiting",
]  # fmt: skip
Turning = Literal["better", "worse"]

_QUEST_TURNINGS: dict[str, Turning] = {"done": "better", "failed": "worse"}
_FEELINGS: dict[str, Turning] = {"friendly": "better", "wary": "worse", "hostile": "worse"}


@dataclass(frozen=True, slots=True)
class ChangeCard:
    """One change that every player may know of. `turning` is how it went for the party, where that is plain."""

    kind: ChangeKind
    subject: str
    text: str
    turning: Turning | None = None
    proposal_id: str | None = None
    """The proposal that holds a reward which is `waiting` for review."""


def change_cards(before: State, after: State, events: Sequence[Event]) -> list[ChangeCard]:
    """The cards for the events that led from one state to the other: the story's first, and then each hero's."""
    touched = dict.fromkeys((it.kind.section, it.entry_id) for it in events if isinstance(it, StoryEvent))
    cards: list[ChangeCard] = []
    for section, entry_id in touched:
        was, now = before.entry(section, entry_id) or {}, after.entry(section, entry_id)
        if now and can_see_entry("player", now):
            cards += _entry_cards(section, name_of(now, entry_id), was, now)
    for memory in (it.memory for it in events if isinstance(it, MemoryAdded)):
        if memory.kind in ("clue", "promise") and memory.status == "active" and not memory.secret:
            cards.append(ChangeCard("clue" if memory.kind == "clue" else "promise", memory.kind.title(), memory.text))
    for hero in after.party:
        cards += _hero_cards(hero, before, after)
    npcs = after.game.npcs
    for ally in (it for it in before.party if it.is_ally and it.id not in after.game.table.creatures):
        is_dead = npcs.creatures[ally.id].status == "dead"
        news = "now dead" if is_dead else "away for now" if ally.id in npcs.apart else "leaves the party"
        cards.append(ChangeCard("party", ally.name, news, "worse" if is_dead else None))
    return cards


def _entry_cards(section: str, name: str, was: Entry, now: Entry) -> Iterator[ChangeCard]:
    def fresh(field: str) -> str:
        return str(now[field]) if field in now and now[field] != was.get(field) else ""

    if section == "scene" and not was:
        yield ChangeCard("place", "Now at", name)
    elif section == "quests" and (fresh("status") or not was):
        news = f"Quest {status}" if (status := fresh("status")) not in ("", "open") else "New quest"
        yield ChangeCard("quest", news, name, _QUEST_TURNINGS.get(status))
    elif section == "clocks" and now.get("filled", 0) != was.get("filled", 0):
        yield ChangeCard("clock", name, " of ".join(str(now[it]) for it in ("filled", "segments") if it in now))
    elif section == "npcs" and was and (attitude := fresh("attitude")):
        yield ChangeCard("person", name, f"now {attitude}", _FEELINGS.get(attitude))


def _hero_cards(hero: Creature, before: State, after: State) -> Iterator[ChangeCard]:
    if (was := next((it for it in before.party if it.id == hero.id), None)) is None:
        yield ChangeCard("party", hero.name, f"{'re' * (hero.id in before.game.npcs.apart)}joins the party", "better")
        return
    if healed := hero.hp - was.hp:
        left = f"{hero.hp}/{hero.sheet.max_hp}" if hero.status == "up" else hero.status
        left = left if hero.veil == "none" else health_of(hero)
        yield ChangeCard("health", hero.name, f"{_sign(healed)}{abs(healed)} hp, now {left}", _turning(healed))
    elif hero.status != was.status:
        yield ChangeCard("health", hero.name, f"now {hero.status}", "worse" if hero.status == "dead" else "better")
    if hero.status == was.status == "up":
        had, has = _conditions(before, hero.id), _conditions(after, hero.id)
        yield from (ChangeCard("condition", hero.name, f"now {it}") for it in has if it not in had)
        yield from (ChangeCard("condition", hero.name, f"no longer {it}") for it in had if it not in has)
    if isinstance(was.build, CharacterBuild) and isinstance(hero.build, CharacterBuild):
        yield from _build_cards(hero.name, was.build, hero.build)


def _conditions(state: State, creature_id: str) -> tuple[str, ...]:
    table = table_for("player", state.game.table)
    return conditions_in(table, table.creatures[creature_id])


def _build_cards(name: str, was: CharacterBuild, now: CharacterBuild) -> Iterator[ChangeCard]:
    if copper := now.copper - was.copper:
        yield ChangeCard("coins", name, f"{_sign(copper)}{format_coins(abs(copper))}", _turning(copper))
    if gained := _gear_gained(now, was):
        yield ChangeCard("gear", name, f"gains {format_goods(now, gained)}", "better")
    if lost := _gear_gained(was, now):
        yield ChangeCard("gear", name, f"parts with {format_goods(was, lost)}")
    if guard := sheet_of(now).armor_class - sheet_of(was).armor_class:
        yield ChangeCard("gear", name, f"{_sign(guard)}{abs(guard)} AC", _turning(guard))
    if xp := now.xp - was.xp:
        yield ChangeCard("growth", name, f"{_sign(xp)}{abs(xp):,} XP", _turning(xp))
    if now.level > was.level:
        yield ChangeCard("growth", name, f"reaches level {now.level}", "better")


def _gear_gained(one: CharacterBuild, other: CharacterBuild) -> dict[str, int]:
    held = {line.item: line.quantity for line in other.gear}
    return {line.item: more for line in one.gear if (more := line.quantity - held.get(line.item, 0)) > 0}


def _sign(change: int) -> str:
    return "+" if change > 0 else "\N{MINUS SIGN}"


def _turning(change: int) -> Turning:
    return "better" if change > 0 else "worse"
