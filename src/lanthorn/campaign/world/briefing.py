"""Briefs a model on a campaign in plain text of bounded length, dropping the least useful lines first."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lanthorn.campaign.state import Hidden, State
from lanthorn.campaign.visibility import Viewer, can_see_creature, can_see_numbers, is_shown, table_for
from lanthorn.campaign.world.story import ID_FIELDS, Entry
from lanthorn.rules.dnd5e.core.auras import conditions_in
from lanthorn.rules.dnd5e.state.hidden_creatures import health_of
from lanthorn.text import content_stems

# Each section's heading, and the worth of its latest entry. Each older one is worth a point less, so that a long
# list of NPCs cannot crowd out the only quest.
_SECTIONS = {
    "scene": ("Scene", 1000),
    "actors": ("Actors", 40),
    "npcs": ("NPCs", 26),
    "quests": ("Quests", 30),
    "inventory": ("Inventory", 20),
    "clocks": ("Clocks", 28),
    "rulings": ("Open rulings", 27),
    "house_rules": ("House rules", 32),
    "locations": ("Locations", 16),
    "factions": ("Factions", 16),
    "notes": ("Recent notes", 22),
    "rules": ("Rules", 45),
}
_ASKED_ABOUT = 100
_SPOKEN_OF = 24
_FINISHED = -30
_DONE = frozenset({"done", "complete", "completed", "failed", "closed", "resolved", "abandoned", "dead"})
_LINE_LENGTH = 480
_NAMED_WHEN_DROPPED = 100


@dataclass(frozen=True, slots=True)
class BriefingItem:
    """One line of a briefing, before it is cut to length."""

    section: str
    id: str
    text: str
    worth: float


@dataclass(frozen=True, slots=True)
class SectionCount:
    """What became of a section's entries. `dropped_ids` names the first hundred, the most useful first."""

    included: int
    dropped: int
    dropped_ids: list[str]
    shortened_ids: list[str]


@dataclass(frozen=True, slots=True)
class Briefing:
    """The text, the items that it holds, and what was cut from each section."""

    text: str
    included: list[BriefingItem]
    sections: dict[str, SectionCount]


def rule_item(snippet_id: str, title: str, facts: str, rank: int) -> BriefingItem:
    """Make a briefing item from a rules passage. The best match outranks everything but the scene."""
    worth = _SECTIONS["rules"][1] + (2 * _ASKED_ABOUT if rank == 0 else -10 * rank)
    titled = facts if facts.startswith(title) else f"{title}: {facts}"
    return BriefingItem("rules", snippet_id, _one_line(f"[{snippet_id}] {titled}"), worth)


def build_briefing(state: State, hidden: Hidden, query: str, rules: Sequence[BriefingItem], max_chars: int) -> Briefing:
    """Build a briefing of as many items as fit. No kept item is worth less than a dropped one."""
    items = sorted([*_items(state, hidden, set(content_stems(query))), *rules], key=lambda item: -item.worth)
    kept, opened, length = 0, set[str](), -1
    for item in items:
        length += len(_line(item)) + 1 + (0 if item.section in opened else len(_heading(item.section)) + 1)
        if length > max_chars:
            break
        opened.add(item.section)
        kept += 1
    included, dropped = items[:kept], items[kept:]
    lines: list[str] = []
    for name in (name for name in _SECTIONS if name in opened):
        lines += [_heading(name), *(_line(item) for item in included if item.section == name)]
    return Briefing("\n".join(lines), included, {name: _count(name, included, dropped) for name in _SECTIONS})


def _items(state: State, hidden: Hidden, asked: set[str]) -> Iterator[BriefingItem]:
    viewer: Viewer = "gm" if hidden is None else "player"
    table = table_for(viewer, state.game.table)
    for creature in (each for each in table.creatures.values() if can_see_creature(viewer, each)):
        sheet, states = creature.sheet, ", ".join([creature.status, *conditions_in(table, creature)])
        numbers = f"{sheet.description}, {creature.hp}/{sheet.max_hp} hp"
        vitals = numbers if can_see_numbers(viewer, creature) else health_of(creature)
        text = f"[{creature.id}] {creature.name}: {vitals}, {states}"
        yield BriefingItem("actors", creature.id, _one_line(text), _SECTIONS["actors"][1] + 1)
    for age, rule in enumerate(reversed(state.game.table.house_rules)):
        yield BriefingItem("house_rules", rule.id, _one_line(f"[{rule.id}] {rule}"), _SECTIONS["house_rules"][1] - age)
    for section in (name for name in _SECTIONS if name in ID_FIELDS):
        entries = filter(None, [state.scene]) if section == "scene" else reversed(state.entries(section))
        shown = (entry for entry in entries if is_shown(section, entry, hidden))
        for age, entry in enumerate(entry for entry in shown if section != "rulings" or not is_done(entry)):
            yield _item(section, entry, age, asked)


def _item(section: str, entry: Entry, age: int, asked: set[str]) -> BriefingItem:
    entry_id: str = entry[ID_FIELDS[section]]
    prose = " ".join(filter(None, (entry.get("summary"), entry.get("text"))))
    others = {key: value for key, value in entry.items() if key not in (ID_FIELDS[section], "name", "summary", "text")}
    details = json.dumps(others, ensure_ascii=False) if others else ""
    text = _one_line(f"[{entry_id}] {': '.join(filter(None, (entry.get('name'), prose)))} {details}")
    worth = _SECTIONS[section][1] - age + _FINISHED * is_done(entry)
    if asked:
        named = len(asked.intersection(content_stems(entry.get("name") or entry_id)))
        told = len(asked.intersection(content_stems(prose[:_LINE_LENGTH])))
        if named or told:
            worth = max(worth, _ASKED_ABOUT + named if named else _SPOKEN_OF + told)
    return BriefingItem(section, entry_id, text, worth)


def is_done(entry: Entry) -> bool:
    """Whether its status says that a quest, a ruling or the like is over."""
    return entry.get("status", "").casefold() in _DONE


def _one_line(text: str) -> str:
    """Collapse whitespace, so that nobody's text can pass for a heading."""
    return " ".join(text.split())


def _line(item: BriefingItem) -> str:
    return "- " + (item.text if len(item.text) <= _LINE_LENGTH else item.text[: _LINE_LENGTH - 1] + "…")


def _heading(section: str) -> str:
    return f"## {_SECTIONS[section][0]}"


def _count(name: str, included: list[BriefingItem], dropped: list[BriefingItem]) -> SectionCount:
    kept, lost = ([item for item in items if item.section == name] for items in (included, dropped))
    shortened = [item.id for item in kept if len(item.text) > _LINE_LENGTH]
    return SectionCount(len(kept), len(lost), [item.id for item in lost[:_NAMED_WHEN_DROPPED]], shortened)
