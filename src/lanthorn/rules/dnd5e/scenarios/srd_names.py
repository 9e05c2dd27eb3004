"""Maps the item and option names that a scenario may use to the ids in the SRD's data."""

from functools import cache

from lanthorn.rules.dnd5e.content.features import plain_id
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.prose import kebab
from lanthorn.rules.srd.records import Feature, Trait


def item_id(name: str) -> str:
    """`crossbow-light` for `light-crossbow`, and `plate-armor` for `plate`. Any other name comes back as it is."""
    if name in SRD.equipment or name in SRD.magic_items:
        return name
    return _items().get(_words(name)) or _items().get(_words(f"{name}-armor"), name)


def option_ids(name: str, class_id: str, race_id: str) -> list[str]:
    """The options that a name stands for. A dragon's colour is enough for a dragonborn's ancestry or a sorcerer's."""
    if class_id in SRD.classes and name == SRD.classes[class_id].subclass_id:  # It comes without being chosen.
        return []
    traits = {trait.id for trait in SRD.races[race_id].traits} if race_id in SRD.races else set()
    offered: list[Feature | Trait] = [
        *(each for each in SRD.features.values() if each.parent_id and each.class_id == class_id),
        *(each for each in SRD.traits.values() if each.parent_id in traits),
    ]
    if any(name in (each.id, plain_id(each)) for each in offered):
        return [name]
    words = _words(name) - {"dragon"}
    found = [each for each in offered if words and words <= _words(each.id)]
    is_clear = len({each.parent_id for each in found}) == len(found)
    return [each.id for each in found if is_clear] or [name]


def _words(name: str) -> frozenset[str]:
    return frozenset(kebab(name).split("-"))


@cache
def _items() -> dict[frozenset[str], str]:
    records = (*SRD.magic_items.values(), *SRD.equipment.values())
    return {_words(name): record.id for record in records for name in (record.name, record.id)}
