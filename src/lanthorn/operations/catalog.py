"""Finds every declared operation, so that a new one needs no entry in any list."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import walk_packages
from typing import Any

from lanthorn import operations
from lanthorn.operations.core.operation import Operation


def all_operations() -> Iterator[Operation[..., Any]]:
    """Yield the operations module by module, in the order of their definitions. A module may hold some in a tuple."""
    for module in walk_packages(operations.__path__, f"{operations.__name__}."):
        for value in vars(import_module(module.name)).values():
            for each in value if isinstance(value, tuple) else (value,):
                if isinstance(each, Operation) and each.run.__module__ == module.name:
                    yield each
