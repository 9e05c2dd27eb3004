"""The registry of workbench generators, and running one so that it does not repeat recent results."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from lanthorn.rules.dice import SeededDice
from lanthorn.workbench import generators
from lanthorn.workbench.generator import B, Generator, GeneratorContext, R

RECENT_RESULTS = 19
"""How many earlier results a new one is checked against for repeats."""

_TRIES = 60


@cache
def load_generators() -> Mapping[str, Generator[Any, Any]]:
    """Return every generator, by its module's name."""
    names = sorted(module.name for module in iter_modules(generators.__path__))
    return {name: import_module(f"{generators.__name__}.{name}").GENERATOR for name in names}


def run_generator(generator: Generator[B, R], brief: B, bench: GeneratorContext) -> tuple[GeneratorContext, R]:
    """Run a generator, and return its context and result. Without a seed it retries until nothing repeats."""
    tries = []
    for _ in range(_TRIES):
        seed = secrets.token_bytes(8) if brief.seed is None else str(brief.seed).encode()
        own = replace(bench, dice=SeededDice(seed), used=bench.used if brief.seed is None else (), notices=[])
        output = generator.make(own, brief)
        tries.append((sum(name in own.used for name in generator.names(output)), (own, output)))
        if not tries[-1][0]:
            break
    return min(tries, key=lambda tried: tried[0])[1]
