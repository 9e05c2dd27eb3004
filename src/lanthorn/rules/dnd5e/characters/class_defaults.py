"""Each class's defaults: its starting equipment, and the preferences that a quick build follows."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement, product

from lanthorn.rules.dnd5e.content.files import load_entries
from lanthorn.rules.srd import SRD
from lanthorn.rules.terms import Ability


@dataclass(frozen=True, slots=True)
class KitOption:
    """Some things that come together."""

    id: str
    name: str
    text: str
    items: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class KitChoice:
    """One line of a class's starting equipment. Its first option is taken unless another is named."""

    key: str
    options: tuple[KitOption, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class ClassDefaults:
    """One class's starting equipment and coins, and the name, race and picks that a quick build prefers."""

    kit: tuple[KitChoice, ...]
    copper: int
    hero: str
    race_id: str
    abilities: tuple[Ability, ...]
    likes: tuple[str, ...]


@cache
def class_defaults_of(class_id: str) -> ClassDefaults:
    """Return the defaults of an SRD class."""
    entry = load_entries("class_defaults")[class_id]
    return ClassDefaults(
        kit=tuple(KitChoice(f"kit-{number}", _options(line)) for number, line in enumerate(entry["kit"], 1)),
        copper=100 * entry["gold"],
        hero=entry["hero"],
        race_id=entry["race"],
        abilities=tuple(entry["abilities"]),
        likes=tuple(entry["likes"]),
    )


def _options(line: str) -> tuple[KitOption, ...]:
    ways = (way for written in line.split("|") for way in product(*map(_ways, written.split("+"))))
    options = (_option(Counter(item for part in way for item in part)) for way in ways)
    return tuple({option.id: option for option in options}.values())


def _ways(written: str) -> list[tuple[str, ...]]:
    count, _, name = written.strip().rpartition(" ")
    members = [name] if name in SRD.equipment else [it.id for it in SRD.equipment.values() if it.group.startswith(name)]
    return list(combinations_with_replacement(members, int(count or 1)))


def _option(items: Counter[str]) -> KitOption:
    records = [(SRD.equipment[key], count) for key, count in items.items()]
    return KitOption(
        id=":".join(f"{count}-{it.id}" if count > 1 else it.id for it, count in records),
        name=", ".join(f"{it.name} x{count}" if count > 1 else it.name for it, count in records),
        text="\n".join(f"{it.name}. {it.text}" for it, _ in records),
        items=dict(items),
    )
