"""Receives an uploaded book into the data folder."""

import hashlib
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import Self

from lanthorn import limits
from lanthorn.errors import InvalidError, StorageError, TooLargeError
from lanthorn.library.books import SUFFIXES
from lanthorn.storage.core.ids import new_id

TOO_LARGE = f"A file can have at most {limits.UPLOAD_BYTES // 2**20} MB."


class Upload:
    """An upload, written in pieces under a generated name. It is deleted when its block ends, unless kept."""

    def __init__(self, folder: Path, filename: str) -> None:
        self.filename = _readable_name(filename)
        self.item_id = new_id("med")
        self.path = folder / self.item_id
        self.size = 0
        self.is_kept = False
        self._hash = hashlib.sha256()
        with self._explain_errors():
            folder.mkdir(mode=0o700, exist_ok=True)
            self._file = self.path.open("xb")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):  # A full disk has been reported already.
            self._file.close()
        if not self.is_kept:
            self.path.unlink(missing_ok=True)

    @property
    def title(self) -> str:
        """The file's name without its extension."""
        return PurePosixPath(self.filename).stem.strip() or self.filename

    @property
    def content_hash(self) -> str:
        """The SHA-256 of what has been written."""
        return self._hash.hexdigest()

    def write(self, piece: bytes) -> None:
        """Add the next piece, or refuse a file that has grown too large."""
        self.size += len(piece)
        if self.size > limits.UPLOAD_BYTES:
            raise TooLargeError(TOO_LARGE)
        self._hash.update(piece)
        with self._explain_errors():
            self._file.write(piece)

    def seal(self) -> None:
        """Put the whole of it on the disk, so that an import can resume after a power cut."""
        with self._explain_errors(), self._file:
            self._file.flush()
            os.fsync(self._file.fileno())

    @contextmanager
    def _explain_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError(f"The file cannot be saved in the data folder: {error.strerror}.") from error


def _readable_name(given: str) -> str:
    """Clean an upload's name for display. It is never used as a path. Some browsers send the folders too."""
    last = unicodedata.normalize("NFC", re.split(r"[/\\]", given)[-1])
    name = PurePosixPath("".join(letter if letter.isprintable() else " " for letter in last).strip())
    if name.suffix.lower() not in SUFFIXES:
        raise InvalidError(
            f"file: {name.name[-60:]!r} is not a kind that Lanthorn reads. Its name must end in one of "
            f"{', '.join(sorted(SUFFIXES))}.",
            code="unsupported_file",
        )
    return name.stem[: limits.TITLE - len(name.suffix)] + name.suffix
