"""Features, spells and items, to browse and to search by their words."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from lanthorn.rules.dnd5e.content.items import item_of
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.records import Record

CatalogKind = Literal["feature", "trait", "feat", "spell", "equipment", "magic-item"]


@dataclass(frozen=True, slots=True)
class CatalogEntry:
    """One thing in the SRD. `group` is a school, a subclass or a kind of item. A cost is for `bundle` pieces."""

    kind: CatalogKind
    id: str
    name: str
    text: str
    group: str | None = None
    level: int | None = None
    class_ids: tuple[str, ...] = ()
    cost_in_copper: int | None = None
    bundle: int = 1


def search_entries(query: str, kind: CatalogKind | None, class_id: str | None, level: int | None) -> list[CatalogEntry]:
    """The entries that have every word, those with the words in their names first."""
    words = query.casefold().split()
    found = [
        entry
        for entry, text in _entries()
        if kind in (None, entry.kind)
        and level in (None, entry.level)
        and class_id in (None, *entry.class_ids)
        and all(word in text for word in words)
    ]

    def rank(entry: CatalogEntry) -> tuple[bool, bool, int, str]:
        name = entry.name.casefold()
        return name.split() != words, not name.startswith(" ".join(words)), -sum(word in name for word in words), name

    return sorted(found, key=rank)


@cache
def _entries() -> list[tuple[CatalogEntry, str]]:
    return [(entry, f"{entry.name} {entry.text}".casefold()) for entry in _everything()]


def _everything() -> Iterator[CatalogEntry]:
    def heading(record: Record) -> tuple[str, str, str]:
        return record.id, record.name, record.text

    for feature in SRD.features.values():
        yield CatalogEntry("feature", *heading(feature), feature.subclass_id, feature.level, (feature.class_id,))
    yield from (CatalogEntry("trait", *heading(trait)) for trait in SRD.traits.values())
    yield from (CatalogEntry("feat", *heading(feat)) for feat in SRD.feats.values())
    for spell in SRD.spells.values():
        yield CatalogEntry("spell", *heading(spell), spell.school, spell.level, tuple(sorted(spell.class_ids)))
    for gear in SRD.equipment.values():
        yield CatalogEntry("equipment", *heading(gear), gear.group, None, (), gear.cost_in_copper, gear.bundle)
    for magic in SRD.magic_items.values():
        yield CatalogEntry("magic-item", *heading(magic), magic.category, None, (), item_of(magic.id).cost_in_copper)
