"""The base of the engine's events."""

from typing import ClassVar

from lanthorn.rules.dnd5e.state.engine_state import EngineState


class EngineEvent:
    """An event of the engine. `type` is its name in the log."""

    __slots__ = ()
    type: ClassVar[str]
    changes_sheets: ClassVar[bool] = False

    def apply(self, table: EngineState) -> EngineState:
        """Return the engine's state after this event. One that only records something changes nothing."""
        return table
