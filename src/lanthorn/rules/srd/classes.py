"""Builds the SRD's class, feature and feat records from the source rows."""

from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import Any

from lanthorn.rules.srd.prose import join_lines, label_line
from lanthorn.rules.srd.records import CharacterClass, ClassLevel, Feat, Feature, Record, SubclassSpell
from lanthorn.rules.srd.source import Row, ids, linked_id
from lanthorn.rules.terms import ABILITY_NAMES

_GROWING_FEATURES = (
    "arcane_recovery_levels", "aura_range", "bardic_inspiration_die", "brutal_critical_dice", "destroy_undead_cr",
    "martial_arts", "rage_damage_bonus", "sneak_attack", "song_of_rest_die", "wild_shape_max_cr",
)  # fmt: skip
_ARMOR = {
    "light-armor": {"light"},
    "medium-armor": {"medium"},
    "heavy-armor": {"heavy"},
    "all-armor": {"light", "medium", "heavy"},
    "shields": {"shield"},
}


def weapon_ids(proficiencies: Iterable[Row]) -> dict[str, str]:
    """For each weapon proficiency, the weapon's id, or `simple` or `martial`."""
    weapons = (row for row in proficiencies if row["type"] == "Weapons")
    return {row["index"]: row["reference"]["index"].removesuffix("-weapons") for row in weapons}


def build_class(
    row: Row,
    features: Iterable[Feature],
    weapons: Mapping[str, str],
    levels: Mapping[str, Row],
    subclasses: Mapping[str, Row],
) -> CharacterClass:
    """A class, given every class's features, the table from `weapon_ids`, and the rows of levels and subclasses."""
    proficiencies = ids(row["proficiencies"])
    granted = (feature for feature in features if feature.class_id == row["index"] and feature.parent_id is None)
    subclass, skills = subclasses[row["subclasses"][0]["index"]], row["proficiency_choices"][0]
    return CharacterClass(
        id=row["index"],
        name=row["name"],
        text=join_lines(_class_facts(row)),
        hit_die=row["hit_die"],
        saves=tuple[Any, ...](ids(row["saving_throws"])),
        weapon_proficiencies=frozenset(weapons[name] for name in proficiencies if name in weapons),
        armor_proficiencies=frozenset(category for name in proficiencies for category in _ARMOR.get(name, ())),
        features=tuple(sorted(granted, key=lambda feature: feature.level)),
        subclass_id=row["subclasses"][0]["index"],
        spellcasting_ability=row["spellcasting"]["spellcasting_ability"]["index"] if "spellcasting" in row else None,
        levels=tuple(_class_level(levels[f"{row['index']}-{level}"]) for level in range(1, 21)),
        subclass_spells=tuple(map(_subclass_spell, subclass.get("spells", ()))),
        subclass=Record(id=subclass["index"], name=subclass["name"], text=join_lines(subclass["desc"])),
        skill_count=skills["choose"],
        skill_options=tuple(option["item"]["index"].removeprefix("skill-") for option in skills["from"]["options"]),
        tools=tuple(name for name in proficiencies if name.endswith(("-tools", "-kit"))),
    )


def _class_level(row: Row) -> ClassLevel:
    casting = row.get("spellcasting", {})
    slots = [casting.get(f"spell_slots_level_{level}", 0) for level in range(1, 10)]
    while slots and not slots[-1]:
        slots.pop()
    known = {name: casting.get(name, 0) for name in ("cantrips_known", "spells_known")}
    return ClassLevel(slots=tuple(slots), columns=tuple(_columns(row.get("class_specific", {}))), **known)


def _columns(cells: Row) -> Iterator[tuple[str, str]]:
    for name, cell in ((name, cells[name]) for name in _GROWING_FEATURES if cells.get(name)):
        if isinstance(cell, dict):
            yield name.replace("_", " "), f"{cell['dice_count']}d{cell['dice_value']}"
        else:
            yield name.replace("_", " "), f"{'d' * name.endswith('_die')}{cell}"


def _subclass_spell(entry: Row) -> SubclassSpell:
    level, *option = ids(entry["prerequisites"])
    return SubclassSpell(entry["spell"]["index"], int(level.rpartition("-")[2]), option[0] if option else None)


def _class_facts(row: Row) -> Iterator[str]:
    trained = (entry["name"] for entry in row["proficiencies"] if not entry["index"].startswith("saving-throw"))
    yield f"Hit Die: d{row['hit_die']}."
    yield label_line("Saving Throws", (ABILITY_NAMES[save["index"]] for save in row["saving_throws"])) + "."
    yield label_line("Proficiencies", trained) + "."
    yield f"Skills: {row['proficiency_choices'][0]['desc'].rstrip('.')}."
    yield f"Subclass: {row['subclasses'][0]['name']}."


def build_feature(row: Row, classes: Mapping[str, Row]) -> Feature:
    """A feature, given the classes' rows, where the source keeps the body of each Spellcasting feature."""
    class_id = row["class_"]["index"]
    is_spellcasting = row.get("reference", "").endswith("/spellcasting")
    topics = classes[class_id]["spellcasting"]["info"] if is_spellcasting else ()
    return Feature(
        id=row["index"],
        name=row["name"],
        text=join_lines([*row["desc"], *(f"{topic['name']}. {join_lines(topic['desc'])}" for topic in topics)]),
        class_id=class_id,
        subclass_id=linked_id(row, "subclass"),
        level=row["level"],
        parent_id=linked_id(row, "parent"),
        requires=tuple(need[need["type"]].rpartition("/")[2] for need in row["prerequisites"] if "level" not in need),
    )


def build_feat(row: Row) -> Feat:
    """The record of one feat."""
    minimums = {entry["ability_score"]["index"]: entry["minimum_score"] for entry in row["prerequisites"]}
    needs = label_line("Prerequisite", (f"{ABILITY_NAMES[name]} {score} or higher" for name, score in minimums.items()))
    text = join_lines([needs, *row["desc"]])
    return Feat(id=row["index"], name=row["name"], text=text, minimum_scores=MappingProxyType(minimums))
