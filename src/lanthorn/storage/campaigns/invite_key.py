"""The secret from which invitations are derived. It is a file, so that no copy of the database holds it."""

import os
import secrets
from pathlib import Path

from lanthorn.errors import StorageError

_FILE = "invites.key"
_BYTES = 32


def read_invite_key(home: Path) -> bytes | None:
    """The key in a data folder, unless it is missing or damaged."""
    try:
        key = (home / _FILE).read_bytes()
    except OSError:
        return None
    return key if len(key) == _BYTES else None


def ensure_invite_key(home: Path) -> bytes:
    """The key, which is made on first use. Call this in a write transaction, so that two processes do not make two."""
    if key := read_invite_key(home):
        return key
    key = secrets.token_bytes(_BYTES)
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with os.fdopen(os.open(home / _FILE, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
            file.write(key)
    except OSError as error:
        raise StorageError(f"The key for invitations could not be saved in {home}: {error.strerror}.") from error
    return key
