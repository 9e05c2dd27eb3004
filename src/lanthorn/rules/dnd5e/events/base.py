"""The base classes of the engine's events."""

from abc import abstractmethod
from typing import ClassVar, Literal

from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.hidden_creatures import has_secrets
from lanthorn.rules.versioned_event import VersionedEvent


class EngineEvent(VersionedEvent):
    """An event of the engine. It says what it does to the state, and how much of it the players may know."""

    __slots__ = ()
    changes_sheets: ClassVar[bool] = False
    when_veiled: ClassVar[Literal["nothing", "sentence", "everything"]] = "nothing"
    """What players get of the event if it names a creature with veiled numbers. Of a hidden one they get nothing."""

    @abstractmethod
    def apply(self, table: EngineState) -> EngineState:
        """Return the engine's state after this event."""
        raise NotImplementedError

    def redact(self, before: EngineState, after: EngineState) -> "EngineEvent | None":
        """Take out whatever would give away some other hidden or veiled creature. None means that nothing is left."""
        return self

    def creatures_named(self, table: EngineState) -> list[Creature]:
        """Return the creatures that do this, or to whom it happens."""
        named = (getattr(self, "actor", None), getattr(self, "target", None), *getattr(self, "targets", ()))
        return table.those_of(*named)

    def as_players_see(self, before: EngineState, after: EngineState) -> "EngineEvent | None":
        """Return the event with all that is hidden taken out of it, or None if the players would notice nothing."""
        if not (has_secrets(before) or has_secrets(after)):
            return self
        veiled = self._veiled(after)
        is_unseen = veiled and (self.when_veiled == "nothing" or any(it.is_hidden for it in veiled))
        return None if is_unseen else self.redact(before, after)

    def as_players_read(self, before: EngineState, after: EngineState) -> "EngineEvent | None":
        """Return the event that players may read in the log, which is none if they get only its sentence."""
        is_only_told = self.when_veiled == "sentence" and self._veiled(after)
        return None if is_only_told else self.as_players_see(before, after)

    def _veiled(self, after: EngineState) -> list[Creature]:
        return [creature for creature in self.creatures_named(after) if creature.veil != "none"]


class RecordOnly(EngineEvent):
    """An event that records a roll or an action, and changes nothing by itself."""

    __slots__ = ()

    def apply(self, table: EngineState) -> EngineState:
        """Return the state as it is."""
        return table
