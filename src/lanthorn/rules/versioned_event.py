"""The base of every event in a campaign's log: its stored name, its version and its upgrades."""

from typing import Any, ClassVar


class VersionedEvent:
    """An event is a frozen dataclass, whose fields are its stored payload.

    A field with a default may be added. After any other change to the payload, raise `version` and write `upgrade`.
    """

    __slots__ = ()
    type: ClassVar[str]
    version: ClassVar[int] = 1

    @classmethod
    def upgrade(cls, payload: dict[str, Any], version: int) -> dict[str, Any]:
        """Turn a payload that was stored at `version` into one of the next version."""
        raise LookupError(f"{cls.__name__} has no upgrade from version {version}.")
