"""An operation declares its scopes once, and every face reads them from there."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Concatenate, Generic, ParamSpec, TypeVar

from lanthorn.auth.caller import Caller
from lanthorn.auth.scopes import Need
from lanthorn.operations.core.runtime import Runtime

P = ParamSpec("P")
R = TypeVar("R")


@dataclass(frozen=True)
class Operation(Generic[P, R]):
    """A function that runs only for a caller who has its scopes."""

    run: Callable[Concatenate[Runtime, Caller, P], R]
    needs: tuple[Need, ...]

    def __call__(self, runtime: Runtime, caller: Caller, /, *args: P.args, **kwargs: P.kwargs) -> R:
        """Check the scopes, and run it."""
        caller.require(*self.needs)
        return self.run(runtime, caller, *args, **kwargs)


def needs(*scopes: Need) -> Callable[[Callable[Concatenate[Runtime, Caller, P], R]], Operation[P, R]]:
    """Make a function an operation."""
    return lambda run: Operation(run, scopes)
