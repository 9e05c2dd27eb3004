"""A GGUF model on Hugging Face: reading its name, picking its files, and fetching them into the cache."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self
from urllib.parse import unquote

from lanthorn.downloads import Progress, download_folder, fetch, list_files
from lanthorn.errors import UnavailableError

_WORD = r"\w[\w.+=@-]*"  # It cannot be `..`, so a name never leads out of the cache.
_HOST = re.compile(r"(https?://)?(www\.)?(hf|huggingface)\.co/|hf://", re.IGNORECASE)
_FILE = re.compile(rf"(?:{_WORD}/)*{_WORD}\.gguf", re.IGNORECASE)
_NAME = re.compile(
    rf"(?P<repo>{_WORD}/{_WORD})(?:/(?:blob|resolve|tree)/(?P<revision>{_WORD}))?"
    rf"(?::(?P<quantization>{_WORD})|/(?P<file>{_FILE.pattern}))?",
    re.IGNORECASE,
)
_PART = re.compile(r"-(\d{5})-of-(\d{5})(?=\.gguf$)", re.IGNORECASE)
_NOT_A_CHAT_MODEL = re.compile(r"mmproj|imatrix\.gguf|(^|/)mtp[-/]", re.IGNORECASE)
# Four bits a weight is the usual trade between size and sense.
_BEST_FIRST = ("Q4_K_M", "Q4_K_S", "Q4_K_XL", "Q4_0", "IQ4_XS", "MXFP4", "Q5_K_M", "Q6_K", "Q8_0")
_MOST_FILES_NAMED = 12


def names_the_hub(text: str) -> bool:
    """Whether a name begins with Hugging Face's address."""
    return bool(_HOST.match(text))


@dataclass(frozen=True, slots=True)
class HubGguf:
    """A repository, with one of its files or a quantization, or with neither."""

    repo: str
    revision: str = "main"
    quantization: str | None = None
    file: str | None = None

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """Read `owner/repo`, with or without the hub's address before it and `:Q4_K_M` or a file's path after it."""
        name = _NAME.fullmatch(unquote(_HOST.sub("", text, count=1).partition("?")[0]).rstrip("/"))
        if name is None:
            return None
        quantization = None if name["quantization"] == "latest" else name["quantization"]
        return cls(name["repo"], name["revision"] or "main", quantization, name["file"])

    def __str__(self) -> str:
        revision = "" if self.revision == "main" else f"/blob/{self.revision}"
        ending = f"/{self.file}" if self.file else f":{self.quantization}" if self.quantization else ""
        return f"hf.co/{self.repo}{revision}{ending}"

    def cached(self, cache: Path) -> Path | None:
        """Return the file to load, if it has been fetched with all its parts. This needs no network."""
        folder = download_folder(self.repo, revision=self.revision, cache=cache)
        found = (path.relative_to(folder).as_posix() for path in folder.rglob("*"))
        here = {name for name in found if ".partial/" not in name}
        chosen = self.file or self._pick(name for name in here if here.issuperset(_parts_of(name)))
        return folder / _parts_of(chosen)[0] if chosen and here.issuperset(_parts_of(chosen)) else None

    def fetch(self, cache: Path, progress: Progress) -> Path:
        """Return the file to load, downloading it first if need be, or raise `UnavailableError`."""
        if path := self.cached(cache):
            return path
        parts = _parts_of(self.file or self._pick_from_the_hub(cache))
        paths = [fetch(self.repo, part, revision=self.revision, cache=cache, progress=progress) for part in parts]
        return paths[0]

    def _pick_from_the_hub(self, cache: Path) -> str:
        names = list_files(self.repo, revision=self.revision, cache=cache)
        if chosen := self._pick(names):
            return chosen
        if not (offered := _models_among(names)):
            message = f"{self.repo} has no GGUF file. Look for a copy of it whose name ends in GGUF."
        else:
            lacks = f"no {self.quantization} file" if self.quantization else "no file of a usual quantization"
            message = f"{self.repo} has {lacks}. Name one of these: {', '.join(offered[:_MOST_FILES_NAMED])}."
        raise UnavailableError(message, code="download_failed")

    def _pick(self, names: Iterable[str]) -> str | None:
        models = _models_among(names)
        for wanted in (self.quantization,) if self.quantization else _BEST_FIRST:
            label = re.compile(rf"(?<![a-z\d]){re.escape(wanted)}(?![a-z\d_])", re.IGNORECASE)
            if matching := [name for name in models if label.search(name)]:
                return min(matching, key=len)
        return models[0] if len(models) == 1 and not self.quantization else None


def _models_among(names: Iterable[str]) -> list[str]:
    """Return each model's file, or the first part of one that is split."""
    return sorted({_parts_of(it)[0] for it in names if _FILE.fullmatch(it) and not _NOT_A_CHAT_MODEL.search(it)})


def _parts_of(name: str) -> list[str]:
    if (part := _PART.search(name)) is None or not int(part[2]):
        return [name]
    return [_PART.sub(f"-{number:05}-of-{part[2]}", name) for number in range(1, int(part[2]) + 1)]
