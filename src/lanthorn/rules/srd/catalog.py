"""Every SRD record, by kind and id."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import TypeVar

from lanthorn.rules.srd import records
from lanthorn.rules.srd.classes import build_class, build_feat, build_feature, weapon_ids
from lanthorn.rules.srd.corrections import corrected_rows
from lanthorn.rules.srd.equipment import build_equipment, build_magic_item
from lanthorn.rules.srd.monsters import build_monster
from lanthorn.rules.srd.prose import join_lines
from lanthorn.rules.srd.races import build_race, build_trait
from lanthorn.rules.srd.sections import build_actions, build_sections
from lanthorn.rules.srd.source import Row, ids
from lanthorn.rules.srd.spells import build_spell

R = TypeVar("R", bound=records.Record)


class Catalog:
    """Read-only mappings from id to record. Each kind is built when it is first asked for."""

    @cached_property
    def monsters(self) -> Mapping[str, records.Monster]:
        """Stat blocks. A shapechanger has one for each form."""
        return _by_id(map(build_monster, corrected_rows("monsters")))

    @cached_property
    def spells(self) -> Mapping[str, records.Spell]:
        """Spells and cantrips."""
        return _by_id(map(build_spell, corrected_rows("spells")))

    @cached_property
    def classes(self) -> Mapping[str, records.CharacterClass]:
        """The twelve classes."""
        weapons = weapon_ids(corrected_rows("proficiencies"))
        tables = _rows_by_id("levels"), _rows_by_id("subclasses")
        return _by_id(build_class(row, self.features.values(), weapons, *tables) for row in corrected_rows("classes"))

    @cached_property
    def features(self) -> Mapping[str, records.Feature]:
        """Class and subclass features, and their options."""
        classes = _rows_by_id("classes")
        return _by_id(build_feature(row, classes) for row in corrected_rows("features"))

    @cached_property
    def races(self) -> Mapping[str, records.Race]:
        """Races and subraces."""
        races, weapons = _rows_by_id("races"), weapon_ids(corrected_rows("proficiencies"))
        lineages: list[tuple[Row, Row | None]] = [(race, None) for race in races.values()]
        lineages += [(races[subrace["race"]["index"]], subrace) for subrace in corrected_rows("subraces")]
        return _by_id(build_race(race, subrace, self.traits, weapons) for race, subrace in lineages)

    @cached_property
    def traits(self) -> Mapping[str, records.Trait]:
        """Racial traits, and their options."""
        return _by_id(map(build_trait, corrected_rows("traits")))

    @cached_property
    def feats(self) -> Mapping[str, records.Feat]:
        """Feats. The SRD has only Grappler."""
        return _by_id(map(build_feat, corrected_rows("feats")))

    @cached_property
    def skills(self) -> Mapping[str, records.SkillDescription]:
        """The eighteen skills."""
        return _by_id(map(_skill, corrected_rows("skills")))

    @cached_property
    def languages(self) -> Mapping[str, records.Record]:
        """The standard and exotic languages."""
        return _by_id(map(_language, corrected_rows("languages")))

    @cached_property
    def conditions(self) -> Mapping[str, records.Record]:
        """What each condition does."""
        return _by_id(map(_plain, corrected_rows("conditions")))

    @cached_property
    def equipment(self) -> Mapping[str, records.Equipment]:
        """Gear, with `Weapon` and `Armor` records among it."""
        return _by_id(map(build_equipment, corrected_rows("equipment")))

    @cached_property
    def weapon_properties(self) -> Mapping[str, records.Record]:
        """Finesse, reach and the rest."""
        return _by_id(_plain(row) for row in corrected_rows("weapon_properties") if row["index"] != "monk")

    @cached_property
    def magic_items(self) -> Mapping[str, records.MagicItem]:
        """Magic items, and each variety of those that have several."""
        items = corrected_rows("magic_items")
        parents = {variety: row["index"] for row in items for variety in ids(row["variants"])}
        return _by_id(build_magic_item(row, parents.get(row["index"])) for row in items)

    @cached_property
    def sections(self) -> Mapping[str, records.Section]:
        """The general rules, in the book's order."""
        sections = _rows_by_id("rule_sections")
        return _by_id(section for chapter in corrected_rows("rules") for section in build_sections(chapter, sections))

    @cached_property
    def actions(self) -> Mapping[str, records.Record]:
        """The actions that anyone can take in a fight."""
        return _by_id(build_actions(self.sections["actions-in-combat"]))


def _by_id(built: Iterable[R]) -> Mapping[str, R]:
    return MappingProxyType({record.id: record for record in built})


def _rows_by_id(table: str) -> dict[str, Row]:
    return {row["index"]: row for row in corrected_rows(table)}


def _plain(row: Row) -> records.Record:
    return records.Record(id=row["index"], name=row["name"], text=join_lines(row["desc"]))


def _language(row: Row) -> records.Record:
    text = f"{row['type']} language. Typical speakers: {', '.join(row['typical_speakers'])}."
    return records.Record(id=row["index"], name=row["name"], text=text)


def _skill(row: Row) -> records.SkillDescription:
    ability = row["ability_score"]["index"]
    return records.SkillDescription(id=row["index"], name=row["name"], text=join_lines(row["desc"]), ability=ability)
