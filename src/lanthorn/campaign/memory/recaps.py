"""The facts that a session recap is made from: choosing the lasting ones, and listing them without a model."""

import hashlib
import re
from collections.abc import Sequence
from typing import Literal

from lanthorn.campaign.memory.memories import MemoryKind
from lanthorn.campaign.wording import truncate
from lanthorn.campaign.world.story import ID_FIELDS, Entry, name_of
from lanthorn.limits import MEMORY_TEXT
from lanthorn.schema import StrictModel

FactKind = Literal[MemoryKind, "faction", "item", "clock", "ruling", "party"]

SECTION_KINDS: dict[str, FactKind] = {
    "scene": "scene",
    "npcs": "npc",
    "quests": "quest",
    "locations": "place",
    "factions": "faction",
    "inventory": "item",
    "clocks": "clock",
    "rulings": "ruling",
    "notes": "note",
}

# The latest fact of a kind is worth this, and each older one a point less, so that no kind crowds out the rest.
_WORTH: dict[FactKind, int] = {"quest": 6, "clue": 6, "scene": 5, "promise": 5, "npc": 4, "fact": 4, "note": 3}
_LEAST_WORTH = 2
_LASTING = re.compile(r" (?:joins the party|reaches level|earns level|gains|loses|buys|sells)\b")


class RecapFact(StrictModel, json_schema_serialization_defaults_required=True):
    """One thing that lasts, with the event and the turn that it came from."""

    text: str
    kind: FactKind
    sequence: int
    turn_id: str | None = None
    turn_number: int | None = None
    memory_id: str | None = None
    secret: bool = False

    @property
    def mark(self) -> str:
        """A fingerprint of the fact, which stays the same for as long as its text does."""
        return hashlib.sha256(self.text.encode()).hexdigest()[:12]


def entry_as_fact(section: str, entry: Entry) -> str:
    """Write a story entry as a sentence, using only its typed fields."""
    prose = " ".join(filter(None, (entry.get("summary"), entry.get("text"))))
    name = entry.get("name") or ("" if prose else name_of(entry, entry[ID_FIELDS[section]]))
    filled, segments = entry.get("filled"), entry.get("segments")
    status = f"{filled} of {segments}" if isinstance(filled, int) and isinstance(segments, int) else entry.get("status")
    return truncate(": ".join(filter(None, (f"{name} ({status})" if name and status else name, prose))), MEMORY_TEXT)


def is_lasting(reason: str) -> bool:
    """Whether the engine's reason for a change to a hero is news, unlike a change of gear or of prepared spells."""
    return _LASTING.search(reason) is not None


def pick_top_facts(facts: Sequence[RecapFact], count: int) -> list[RecapFact]:
    """Return the `count` most important facts, in the order in which they happened."""
    worth, next_of_kind = {}, dict(_WORTH)
    for fact in reversed(facts):
        worth[fact] = next_of_kind.get(fact.kind, _LEAST_WORTH)
        next_of_kind[fact.kind] = worth[fact] - 1
    return sorted(sorted(worth, key=worth.__getitem__, reverse=True)[:count], key=lambda fact: fact.sequence)


def format_facts(facts: Sequence[RecapFact]) -> str:
    """Format facts as a Markdown list, in which nobody's line break can start an item of its own."""
    return "\n".join(f"- {' '.join(fact.text.split())}" for fact in facts)
