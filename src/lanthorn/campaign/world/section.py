"""One section of the state, such as its NPCs, which may grow to any size."""

from collections.abc import Iterator
from typing import Self

from pydantic_core import from_json, to_json
from rpds import HashTrieMap

from lanthorn.campaign.world.story import Entry


class StateSection:
    """Immutable entries by id, in the order of their last change.

    Those from the last checkpoint stay as its JSON until they are read, so opening a long campaign parses none of
    them. Later changes lie over them in a persistent map, so a change copies nothing.
    """

    __slots__ = ("_changed", "_saved")

    def __init__(
        self, saved: dict[str, str] | None = None, changed: "HashTrieMap[str, tuple[int, Entry | None]] | None" = None
    ) -> None:
        self._saved = saved or {}
        self._changed = HashTrieMap() if changed is None else changed

    def __eq__(self, other: object) -> bool:
        return isinstance(other, StateSection) and list(self.latest_first()) == list(other.latest_first())

    def get(self, entry_id: str) -> Entry | None:
        """One entry, if it is there."""
        if change := self._changed.get(entry_id):
            return change[1]
        saved = self._saved.get(entry_id)
        return from_json(saved) if saved else None

    def with_entry(self, entry_id: str, entry: Entry | None, sequence: int) -> "StateSection":
        """Return a copy with an entry changed at that sequence. An entry of None removes it."""
        return StateSection(self._saved, self._changed.insert(entry_id, (sequence, entry)))

    def latest_first(self) -> Iterator[Entry]:
        """Every entry, each read only as it is reached."""
        yield from (entry for _, entry in reversed(self._changes()) if entry)
        yield from (from_json(saved) for key, saved in reversed(self._saved.items()) if key not in self._changed)

    def dump(self) -> str:
        """Serialise the section as ids and their JSON, separated by tabs, which neither can contain."""
        saved = self._saved.copy()
        for entry_id, entry in self._changes():
            saved.pop(entry_id, None)
            if entry:
                saved[entry_id] = to_json(entry).decode()
        return "\t".join(map("\t".join, saved.items()))

    @classmethod
    def load(cls, dumped: str) -> Self:
        """A section from its dump."""
        fields = iter(dumped.split("\t") if dumped else ())
        return cls(dict(zip(fields, fields, strict=True)))

    def _changes(self) -> list[tuple[str, Entry | None]]:
        return [(key, entry) for key, (_, entry) in sorted(self._changed.items(), key=lambda item: item[1][0])]
