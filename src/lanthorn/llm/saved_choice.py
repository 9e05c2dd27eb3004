"""The saved choice of model in `model.json`, and whether it or the environment takes precedence."""

import hashlib
import json
import os
import tempfile
from pathlib import Path

from pydantic import BaseModel, SecretStr, ValidationError

from lanthorn.errors import StorageError
from lanthorn.llm.choice import ModelChoice
from lanthorn.settings import Settings

Stamp = tuple[int, int, int] | None


class _Record(BaseModel):
    choice: ModelChoice
    environment: dict[str, str]


class SavedChoice:
    """`model.json` in the data folder: a choice, and hashes of the environment settings that it was made under."""

    def __init__(self, settings: Settings) -> None:
        self.path = settings.home / "model.json"
        self._environment = _hashes(settings)
        self._stamp_at_start = self.stamp()

    def stamp(self) -> Stamp:
        """A value that changes whenever any process saves."""
        try:
            stat = self.path.stat()
        except OSError:
            return None
        return stat.st_ino, stat.st_mtime_ns, stat.st_size

    def read(self) -> ModelChoice | None:
        """Return the saved choice, unless there is none or the environment's settings have changed since."""
        record = self._record()
        if record is None:
            return None
        if self.stamp() != self._stamp_at_start:  # saved after this process was given its environment
            return record.choice
        changed = {name for name, digest in self._environment.items() if record.environment.get(name) != digest}
        if changed == {"mode"}:
            return record.choice.model_copy(update={"mode": None})
        return None if changed else record.choice

    def key_for(self, base_url: str | None) -> SecretStr | None:
        """The key of the saved choice, if that is in force and has this very address."""
        try:
            choice = self.read()
        except StorageError:
            return None
        return choice.api_key if choice and choice.base_url == base_url else None

    def write(self, choice: ModelChoice) -> None:
        """Replace the file in one step, with one that only this user can read."""
        record = {"choice": choice.model_dump() | {"api_key": choice.key}, "environment": self._environment}
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            _write_privately(self.path, json.dumps(record, indent=2))
        except OSError as error:
            raise StorageError(f"The choice of model could not be saved in {self.path}: {error.strerror}.") from error

    def _record(self) -> _Record | None:
        try:
            return _Record.model_validate_json(self.path.read_bytes())
        except FileNotFoundError:
            return None
        except (OSError, ValidationError):
            raise StorageError(f"The saved choice of model in {self.path} cannot be read. Choose again.") from None


def _hashes(settings: Settings) -> dict[str, str]:
    key = settings.openai_api_key.get_secret_value() if settings.openai_api_key else None
    values = {"model": settings.model, "mode": settings.mode, "base_url": settings.openai_base_url, "key": key}
    return {name: hashlib.sha256(os.fsencode(value)).hexdigest() for name, value in values.items() if value}


def _write_privately(path: Path, text: str) -> None:
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.")
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
