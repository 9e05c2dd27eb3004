"""A campaign's copy of its adventure. Campaigns that have the same one share it in memory."""

from hashlib import sha256
from typing import Annotated, Any
from weakref import WeakValueDictionary

from pydantic_core import to_json

from lanthorn.campaign.adventure.format import Adventure
from lanthorn.schema import SelfValidating

_IN_USE = WeakValueDictionary[bytes, Adventure]()


def _read(stored: Any) -> Adventure:
    """Validate a stored adventure, or reuse an identical one that is already in memory.

    An adventure is half a megabyte, and slower to validate than all the rest of a young campaign.
    """
    if isinstance(stored, Adventure):
        return stored
    key = sha256(to_json(stored)).digest()
    return _IN_USE.get(key) or _IN_USE.setdefault(key, Adventure.model_validate(stored))


AdventureCopy = Annotated[Adventure, SelfValidating(Adventure, _read)]
