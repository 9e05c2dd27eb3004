"""Builds the SRD's spell records from the source rows."""

from collections.abc import Iterator

from lanthorn.rules.srd.prose import join_lines, label_line, ordinal
from lanthorn.rules.srd.records import Spell
from lanthorn.rules.srd.source import Row, ids


def build_spell(row: Row) -> Spell:
    """The record of one spell. The source's damage and save fields are too often wrong to keep."""
    higher = " ".join(row.get("higher_level", ()))
    return Spell(
        id=row["index"],
        name=row["name"],
        text=join_lines([*_heading(row), *row["desc"], f"At Higher Levels. {higher}" if higher else ""]),
        level=row["level"],
        school=row["school"]["index"],
        casting_time=row["casting_time"],
        range=row["range"],
        components=tuple(row["components"]),
        material=row.get("material"),
        duration=row["duration"],
        concentration=row["concentration"],
        ritual=row["ritual"],
        class_ids=frozenset(ids(row["classes"])),
    )


def without_heading(text: str) -> str:
    """A spell's description, without the lines that give its level, range and the like."""
    return text.partition("\nClasses: ")[2].partition("\n")[2] or text


def _heading(row: Row) -> Iterator[str]:
    school = row["school"]["index"]
    rank = f"{ordinal(row['level'])}-level {school}" if row["level"] else f"{school.title()} cantrip"
    material = f" ({row['material'].rstrip('.')})" if "material" in row else ""
    duration = f"Concentration, {row['duration'].lower()}" if row["concentration"] else row["duration"]
    yield f"{rank} (ritual)" if row["ritual"] else rank
    yield f"Casting Time: {row['casting_time']}"
    yield f"Range: {row['range']}"
    yield label_line("Components", row["components"]) + material
    yield f"Duration: {duration}"
    yield label_line("Classes", ids(row["classes"]))
