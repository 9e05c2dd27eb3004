"""Builds the SRD's race, subrace and trait records from the source rows."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from lanthorn.rules.srd.prose import join_lines, label_line
from lanthorn.rules.srd.records import Race, Trait
from lanthorn.rules.srd.source import Row, ids, linked_id
from lanthorn.rules.terms import ABILITY_NAMES


def build_trait(row: Row) -> Trait:
    """The record of one racial trait."""
    return Trait(
        id=row["index"],
        name=row["name"],
        text=join_lines(row["desc"]),
        race_ids=tuple(ids(row["races"] + row["subraces"])),
        parent_id=linked_id(row, "parent"),
    )


def build_race(race: Row, subrace: Row | None, traits: Mapping[str, Trait], weapons: Mapping[str, str]) -> Race:
    """A race, or its `subrace` with all that the race gives. `weapons` is the table from `weapon_ids`."""
    lineage = [race, subrace] if subrace else [race]
    proficiencies = [name for row in lineage for name in ids(row["starting_proficiencies"])]
    bonuses = {entry["ability_score"]["index"]: entry["bonus"] for row in lineage for entry in row["ability_bonuses"]}
    own = tuple(traits[name] for name in ids(race["traits"] + (subrace["racial_traits"] if subrace else [])))
    facts = [
        label_line("Ability Score Increase", (f"{ABILITY_NAMES[name]} {bonus:+}" for name, bonus in bonuses.items())),
        f"Speed: {race['speed']} feet",
        label_line("Traits", (trait.name for trait in own)),
    ]
    prose = [subrace["desc"]] if subrace else [race["size_description"], race["age"], race["language_desc"]]
    return Race(
        id=lineage[-1]["index"],
        name=lineage[-1]["name"],
        text=join_lines([*(f"{fact}." for fact in facts if fact), *prose]),
        parent_id=race["index"] if subrace else None,
        size=race["size"].lower(),
        speed=race["speed"],
        ability_bonuses=MappingProxyType(bonuses),
        traits=own,
        weapon_proficiencies=frozenset(weapons[name] for name in proficiencies if name in weapons),
        skills=frozenset[Any](name.removeprefix("skill-") for name in proficiencies if name.startswith("skill-")),
        languages=tuple(ids(race["languages"])),
    )
