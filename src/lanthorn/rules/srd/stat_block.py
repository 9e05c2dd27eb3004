"""A monster's row, written out as a stat block."""

from collections.abc import Iterator
from fractions import Fraction

from lanthorn.rules.srd.prose import join_lines, label_line
from lanthorn.rules.srd.source import Row, ids
from lanthorn.rules.terms import ABILITY_NAMES, modifier

_PARTS = {
    "special_abilities": "",
    "actions": "Actions",
    "reactions": "Reactions",
    "legendary_actions": "Legendary Actions",
}


def format_stat_block(row: Row) -> str:
    """Write a monster's row as text: the numbers, then the traits and actions, one to a line."""
    return join_lines([*_vitals(row), *_defenses(row), *_entries(row), row.get("desc", "")])


def worn_armor(row: Row) -> Row:
    """The armour class that holds in an ordinary round: with a shield, but with no spell cast and not prone."""
    usual: list[Row] = [entry for entry in row["armor_class"] if entry["type"] not in ("spell", "condition")]
    return usual[-1]


def format_usage(entry: Row) -> str:
    """How often a trait or an action can be used, or nothing where there is no limit."""
    match entry.get("usage"):
        case {"type": "per day", "times": times}:
            return f"{times}/Day"
        case {"type": "recharge on roll", "min_value": lowest}:
            return "Recharge 6" if lowest == 6 else f"Recharge {lowest}-6"
        case {"type": "recharge after rest"}:
            return "Recharges after a Short or Long Rest"
    return ""


def _vitals(row: Row) -> Iterator[str]:
    subtype = f" ({row['subtype']})" if "subtype" in row else ""
    yield f"{row['size']} {row['type']}{subtype}, {row['alignment']}"
    yield f"Armor Class: {_armor_class(row)}"
    yield f"Hit Points: {row['hit_points']} ({row['hit_points_roll']})"
    yield label_line("Speed", (_speed(mode, feet) for mode, feet in row["speed"].items()))
    scores = {ability.upper(): row[name.lower()] for ability, name in ABILITY_NAMES.items()}
    yield ", ".join(f"{ability} {score} ({modifier(score):+})" for ability, score in scores.items())
    yield label_line("Saving Throws", _bonuses(row, "Saving Throw: "))
    yield label_line("Skills", _bonuses(row, "Skill: "))


def _armor_class(row: Row) -> str:
    worn = worn_armor(row)
    notes = ["natural armor"] if row["armor_class"][0]["type"] == "natural" else []
    notes += [piece["name"].lower() for piece in worn.get("armor", ())]
    for entry in row["armor_class"]:
        if "desc" in entry:
            notes.append(entry["desc"])
        elif "spell" in entry:
            notes.append(f"{entry['value']} with {entry['spell']['name'].lower()}")
        elif "condition" in entry:
            notes.append(f"{entry['value']} while {entry['condition']['index']}")
    return f"{worn['value']} ({', '.join(notes)})" if notes else str(worn["value"])


def _speed(mode: str, feet: str) -> str:
    return {"walk": feet, "hover": "hover"}.get(mode, f"{mode} {feet}")


def _bonuses(row: Row, prefix: str) -> Iterator[str]:
    for entry in row["proficiencies"]:
        if (name := entry["proficiency"]["name"]).startswith(prefix):
            yield f"{name.removeprefix(prefix)} {entry['value']:+}"


def _defenses(row: Row) -> Iterator[str]:
    for kind in ("vulnerabilities", "resistances", "immunities"):
        yield label_line(f"Damage {kind.title()}", row[f"damage_{kind}"], separator="; ")
    yield label_line("Condition Immunities", ids(row["condition_immunities"]))
    yield label_line("Senses", (f"{sense.replace('_p', ' P')} {reach}" for sense, reach in row["senses"].items()))
    yield label_line("Languages", [row["languages"]])
    yield f"Challenge: {Fraction(row['challenge_rating'])} ({row['xp']:,} XP)"


def _entries(row: Row) -> Iterator[str]:
    for field, heading in _PARTS.items():
        if row.get(field):
            yield heading
        for entry in row.get(field, ()):
            limit = f" ({format_usage(entry)})" if "usage" in entry else ""
            yield f"{entry['name']}{limit}. {join_lines(entry['desc'].splitlines())}"
