"""Loads the engine's bundled YAML. A record is validated only when first used, and a test validates them all."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from lanthorn.documents import read_bundled_yaml


@cache
def load_entries(name: str) -> Mapping[str, Any]:
    """The entries of a file, or of every file in a folder. A key that opens with a dot only holds YAML anchors."""
    path = Path(__file__).with_name(name)
    found: dict[str, Any] = {}
    for file in sorted(path.glob("*.yaml")) if path.is_dir() else [path.with_suffix(".yaml")]:
        written = read_bundled_yaml(file.read_text(encoding="utf-8"))
        found |= {key: entry for key, entry in written.items() if not key.startswith(".")}
    return found
