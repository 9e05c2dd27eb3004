"""Applying `corrections.yaml` to the source rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from lanthorn.rules.srd.source import Row, raw_rows


@dataclass(frozen=True, slots=True, kw_only=True)
class Correction:
    """Swaps `find` for `replace` in one row: as the whole value at the dotted path `field`, or else within any text."""

    table: str
    id: str
    find: Any
    replace: Any
    field: str | None = None

    def apply(self, row: Row) -> Row:
        """A corrected copy, which equals the row where the fault is absent."""
        corrected: Row = self._at(row, self.field.split(".")) if self.field else self._throughout(row)
        return corrected

    def _at(self, value: Any, path: Sequence[str]) -> Any:
        if not path:
            return self.replace if value == self.find else value
        step, *rest = path
        if isinstance(value, list):
            items = [*value, None] if self.find is None and not rest and int(step) == len(value) else value
            return [self._at(item, rest) if place == int(step) else item for place, item in enumerate(items)]
        return {**value, step: self._at(value.get(step), rest)}

    def _throughout(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._throughout(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._throughout(item) for item in value]
        return value.replace(self.find, self.replace) if isinstance(value, str) else value


@cache
def load_corrections() -> tuple[Correction, ...]:
    """Every correction, in the file's order."""
    import yaml  # late, so that importing the SRD costs nothing

    tables = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    return tuple(Correction(table=table, **entry) for table, entries in tables.items() for entry in entries)


def corrected_rows(table: str) -> list[Row]:
    """A table with its corrections made."""
    by_id = {row["index"]: row for row in raw_rows(table)}
    for correction in load_corrections():
        if correction.table == table:
            by_id[correction.id] = correction.apply(by_id[correction.id])
    return list(by_id.values())
