"""The built-in game systems: 5e, Pathfinder 2e, Fate and PbtA. They are never stored, so never duplicated."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from lanthorn.documents import read_document
from lanthorn.errors import InvalidError, StorageError
from lanthorn.rules.systems.definitions import Definition
from lanthorn.rules.systems.validation import check_definition
from lanthorn.schema import validate_as

FIFTH_EDITION = "dnd5e_srd"
KEYS = (FIFTH_EDITION, "pf2e", "fate", "pbta")

_FILE = Path(__file__).with_suffix(".yaml")


@cache
def built_in_systems(file: Path = _FILE) -> Mapping[str, Definition]:
    """Return the built-in game systems, by adapter key."""
    try:
        systems = validate_as(dict[str, Definition], read_document(file.read_bytes()))
        for system in systems.values():
            check_definition(system)
    except OSError as error:
        raise _file_error(file, "is missing or cannot be read") from error
    except InvalidError as error:
        raise _file_error(file, f"is damaged: {str(error).rstrip('.')}") from error
    if missing := [key for key in KEYS if key not in systems]:
        raise _file_error(file, f"lacks {missing[0]}")
    return systems


def _file_error(file: Path, fault: str) -> StorageError:
    return StorageError(f"The file of built-in game systems, {file.name}, {fault}. Install Lanthorn again.")
