"""A cache file with a checksum, which reads as absent if it is damaged or stale."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

_log = logging.getLogger(__name__)
_SEAL_LENGTH = sha256().digest_size


@dataclass(frozen=True, slots=True)
class CacheFile:
    """Cached bytes derived from `key`. The file starts with a hash of both, to detect damage and staleness."""

    path: Path
    key: str

    def read(self) -> bytes | None:
        """The content, or None where it has to be made again."""
        try:
            stored = self.path.read_bytes()
        except OSError:
            return None
        seal, content = stored[:_SEAL_LENGTH], stored[_SEAL_LENGTH:]
        return content if seal == self._seal(content) else None

    def write(self, content: bytes) -> None:
        """Replace the file in one step. A cache that cannot be written only costs time, so that is no error."""
        draft = self.path.with_name(f"{self.path.name}.{uuid4().hex}.partial")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(self._seal(content) + content)
            draft.replace(self.path)
        except OSError as error:
            _log.info("Could not cache %s: %s", self.path, error)
        finally:
            with suppress(OSError):
                draft.unlink()

    def _seal(self, content: bytes) -> bytes:
        return sha256(self.key.encode() + b"\0" + content).digest()
