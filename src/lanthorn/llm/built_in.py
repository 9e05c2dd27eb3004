"""The built-in model's file: fetched once, converted once, and kept in the cache."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from lanthorn.downloads import Progress, download_folder, fetch, require_space, workspace_for
from lanthorn.errors import UnavailableError
from lanthorn.optional_packages import LLAMA_CPP

_WEIGHTS = "model.safetensors"
_SMALL_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json")


@dataclass(frozen=True, slots=True)
class Release:
    """One revision of a checkpoint and how it is stored. The sizes are bytes, and 0 where they are not known."""

    revision: str = "main"
    quantization: str = "Q8_0"
    download_size: int = 0
    disk_size: int = 0


RELEASES = {
    "HuggingFaceTB/SmolLM2-1.7B-Instruct": Release(
        "31b70e2e869a7173562077fd711b654946d38674", "Q4_0", download_size=3_425_000_000, disk_size=1_016_000_000
    ),
    # Four bits a weight would cost so small a model much of what sense it has.
    "HuggingFaceTB/SmolLM2-135M-Instruct": Release(
        "12fd25f77366fa6b3b4b768ec3050bf629380bac", "Q8_0", download_size=272_000_000, disk_size=145_000_000
    ),
}


@dataclass(frozen=True, slots=True)
class BuiltInModel:
    """A checkpoint on Hugging Face, and its GGUF file in the cache."""

    repo: str
    cache: Path

    @property
    def name(self) -> str:
        """The model's name without its publisher."""
        return self.repo.rpartition("/")[2]

    @property
    def release(self) -> Release:
        """The pinned release, or the newest one of a model that has no pin."""
        return RELEASES.get(self.repo, Release())

    @property
    def path(self) -> Path:
        """Where the GGUF file is, or will be. It exists only once it is whole."""
        name = f"{self.repo.replace('/', '--')}-{self.release.revision[:8]}-{self.release.quantization}.gguf"
        return self.cache / "models" / name

    def fetch(self, downloading: Progress, converting: Progress) -> Path:
        """Return the GGUF file, making it first if need be, or raise `UnavailableError`."""
        if self.path.is_file():
            return self.path
        LLAMA_CPP.load()  # Gigabytes are not fetched for a model that cannot run.
        try:
            with workspace_for(self.path) as workspace:
                if not self.path.is_file():
                    self._download(workspace, downloading)
                    self._convert(workspace / self.path.name, converting)
                    shutil.rmtree(self._checkpoint, ignore_errors=True)
        except OSError as error:
            raise UnavailableError(f"Could not write the model to {self.cache}: {error.strerror or error}.") from error
        return self.path

    @property
    def _checkpoint(self) -> Path:
        return download_folder(self.repo, revision=self.release.revision, cache=self.cache)

    def _download(self, workspace: Path, progress: Progress) -> None:
        release = self.release
        still_to_download = 0 if (self._checkpoint / _WEIGHTS).is_file() else release.download_size
        require_space(workspace, still_to_download + release.disk_size)

        def report(_what: str, done: int, total: int) -> None:
            progress(f"Downloading {self.name}", done, total)

        for filename in _SMALL_FILES:
            fetch(self.repo, filename, revision=release.revision, cache=self.cache)
        fetch(self.repo, _WEIGHTS, revision=release.revision, cache=self.cache, progress=report)

    def _convert(self, draft: Path, progress: Progress) -> None:
        from lanthorn.llm.conversion import convert

        try:
            convert(self._checkpoint, draft, self.release.quantization, progress)
        except (ValueError, LookupError, TypeError) as error:
            shutil.rmtree(self._checkpoint, ignore_errors=True)  # or every later try would meet the same files
            raise UnavailableError(
                f"Could not convert {self.repo}: {error}. Try again, or choose a GGUF file.", code="conversion_failed"
            ) from error
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(self.path)
