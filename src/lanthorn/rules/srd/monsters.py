"""Builds the SRD's monster records from the source rows."""

import re
from collections.abc import Iterator
from types import MappingProxyType
from typing import Any

from lanthorn.rules.srd.attacks import parse_attack
from lanthorn.rules.srd.prose import kebab
from lanthorn.rules.srd.records import Defense, Monster, MonsterAction, Record
from lanthorn.rules.srd.source import Row, ids
from lanthorn.rules.srd.stat_block import format_stat_block, format_usage, worn_armor
from lanthorn.rules.terms import ABILITY_NAMES, DAMAGE_TYPES

_MUNDANE_WEAPONS = re.compile(r"(?P<types>.+) from nonmagical weapons(?: that aren't (?P<metal>silvered|adamantine))?")


def build_monster(row: Row) -> Monster:
    """The record of one stat block."""
    actions = _actions(row, "actions")
    return Monster(
        id=row["index"],
        name=row["name"],
        text=format_stat_block(row),
        size=row["size"].lower(),
        type=row["type"],
        armor_class=worn_armor(row)["value"],
        hit_points=row["hit_points"],
        hit_dice=row["hit_points_roll"],
        speeds=MappingProxyType(_speeds(row)),
        scores=MappingProxyType({ability: row[name.lower()] for ability, name in ABILITY_NAMES.items()}),
        saves=MappingProxyType(_bonuses(row, "saving-throw-")),
        skills=MappingProxyType(_bonuses(row, "skill-")),
        senses=MappingProxyType(_senses(row)),
        resistances=tuple(_defenses(row["damage_resistances"])),
        vulnerabilities=tuple(_defenses(row["damage_vulnerabilities"])),
        immunities=tuple(_defenses(row["damage_immunities"])),
        condition_immunities=frozenset[Any](ids(row["condition_immunities"])),
        challenge_rating=float(row["challenge_rating"]),
        xp=row["xp"],
        traits=tuple(_trait(entry) for entry in row.get("special_abilities", ())),
        actions=actions,
        multiattack=_multiattack(row, actions),
        reactions=_actions(row, "reactions"),
        legendary_actions=_actions(row, "legendary_actions"),
    )


def _speeds(row: Row) -> dict[str, int]:
    printed = {mode: int(feet.removesuffix(" ft.")) for mode, feet in row["speed"].items() if mode != "hover"}
    return {"walk": 0} | printed


def _senses(row: Row) -> dict[str, int]:
    return {sense: int(feet.split()[0]) for sense, feet in row["senses"].items() if sense != "passive_perception"}


def _bonuses(row: Row, prefix: str) -> dict[Any, int]:
    named = ((entry["proficiency"]["index"], entry["value"]) for entry in row["proficiencies"])
    return {name.removeprefix(prefix): bonus for name, bonus in named if name.startswith(prefix)}


def _defenses(phrases: list[Any]) -> Iterator[Defense]:
    """Parse the defenses that always hold. One that depends on a spell or an alignment stays only in the text."""
    for phrase in phrases:
        if phrase in DAMAGE_TYPES:
            yield Defense(phrase)
        elif found := _MUNDANE_WEAPONS.fullmatch(phrase):
            bypassed_by = tuple[Any, ...](filter(None, ("magical", found["metal"])))
            yield from (Defense(kind, bypassed_by) for kind in DAMAGE_TYPES if kind in found["types"])


def _trait(entry: Row) -> Record:
    return Record(id=kebab(entry["name"]), name=entry["name"], text=entry["desc"].strip())


def _actions(row: Row, field: str) -> tuple[MonsterAction, ...]:
    return tuple(_action(entry) for entry in row.get(field, ()))


def _action(entry: Row) -> MonsterAction:
    name, text = entry["name"], entry["desc"].strip()
    return MonsterAction(id=kebab(name), name=name, text=text, attack=parse_attack(text), usage=format_usage(entry))


def _multiattack(row: Row, actions: tuple[MonsterAction, ...]) -> tuple[tuple[str, ...], ...]:
    # Multiattack says "Claw" for an action named "Claw (Oni Form Only)".
    attacks = {action.name.partition(" (")[0]: action.id for action in actions if action.attack}
    ways = (tuple(attacks[name] for name in names if name in attacks) for names in multiattack_names(row))
    return tuple(dict.fromkeys(way for way in ways if way))


def multiattack_names(row: Row) -> Iterator[list[str]]:
    """Each way of using Multiattack, as the names of everything that it does."""
    for entry in row.get("actions", ()):
        if entry.get("multiattack_type") == "actions":
            yield _repeated(entry["actions"])
        elif entry.get("multiattack_type") == "action_options":
            yield from (_repeated(way.get("items", [way])) for way in entry["action_options"]["from"]["options"])


def _repeated(steps: list[Row]) -> list[str]:
    return [step["action_name"] for step in steps for _ in range(int(step["count"]))]
