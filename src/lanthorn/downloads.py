"""Fetching model files from Hugging Face."""

import errno
import logging
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Self, cast

from lanthorn.errors import UnavailableError

Progress = Callable[[str, int, int], None]
"""A progress callback, which is given the task's name, the amount done and the total."""

_HUB = "https://huggingface.co"
_SECONDS_TO_LIST = 30


def fetch(repo: str, filename: str, *, revision: str, cache: Path, progress: Progress | None = None) -> Path:
    """Return the path of a repository's file, downloading it only if it is not in the cache."""
    target = download_folder(repo, revision=revision, cache=cache) / filename
    if target.is_file():
        return target
    _configure_hub()
    with _explain_errors(f"{filename} from {repo}", cache), workspace_for(target) as workspace:
        if not target.is_file():
            _download(repo, filename, revision, workspace, progress).replace(target)
    return target


def list_files(repo: str, *, revision: str, cache: Path) -> list[str]:
    """Ask the hub for the paths of a repository's files."""
    _configure_hub()
    from huggingface_hub import HfApi

    with _explain_errors(f"the list of files in {repo}", cache):
        about = HfApi(endpoint=_endpoint(), token=False).model_info(repo, revision=revision, timeout=_SECONDS_TO_LIST)
    return [file.rfilename for file in about.siblings or ()]


def download_folder(repo: str, *, revision: str, cache: Path) -> Path:
    """Where `fetch` keeps the files of one revision."""
    return cache / "downloads" / repo.replace("/", "--") / revision


@contextmanager
def workspace_for(target: Path) -> Iterator[Path]:
    """Lend an empty folder in which to make `target`, to one thread of one process at a time."""
    from filelock import FileLock

    workspace = target.with_name(f"{target.name}.partial")
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(target.with_name(f"{target.name}.lock")):
        shutil.rmtree(workspace, ignore_errors=True)  # a killed run leaves its gigabytes behind
        workspace.mkdir()
        try:
            yield workspace
        finally:
            shutil.rmtree(workspace, ignore_errors=True)


def require_space(folder: Path, size: int) -> None:
    """Raise `UnavailableError` unless the folder's disk has room for `size` more bytes."""
    free = shutil.disk_usage(folder).free
    if free < size:
        raise UnavailableError(
            f"The disk is too full: the model needs {size / 1e6:,.0f} MB and {free / 1e6:,.0f} MB is free. "
            "Make room, or point LANTHORN_CACHE at another disk.",
            code="disk_full",
        )


def _configure_hub() -> None:
    # The hub reads these as it is imported. Its Xet client would keep a second cache, and logs, outside ours.
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    os.environ["HF_HUB_DISABLE_XET"] = "1"
    os.environ.setdefault("HF_HUB_VERBOSITY", "critical")
    logging.getLogger("huggingface_hub").setLevel(logging.CRITICAL)


def _endpoint() -> str:
    # Left unsaid, it would be whatever the variable held when the hub was first imported.
    return os.environ.get("HF_ENDPOINT", "").rstrip("/") or _HUB


def _download(repo: str, filename: str, revision: str, workspace: Path, progress: Progress | None) -> Path:
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    endpoint = _endpoint()
    url = hf_hub_url(repo, filename, revision=revision, endpoint=endpoint)
    # With no network the download itself retries for a long time, while this question fails at once.
    # It waits as long as HF_HUB_ETAG_TIMEOUT says, since a mirror may fetch a file before it answers.
    size = get_hf_file_metadata(url, token=False, endpoint=endpoint).size or 0
    require_space(workspace, size)
    path = hf_hub_download(
        repo,
        filename,
        revision=revision,
        endpoint=endpoint,
        token=False,
        cache_dir=workspace,
        local_dir=workspace,
        tqdm_class=cast("type[Any]", partial(_ByteCounter, f"Downloading {filename}", size, progress)),
    )
    return Path(path)


class _ByteCounter:
    """Stands in for the hub's terminal bar, and tells a `Progress` instead."""

    def __init__(self, label: str, size: int, progress: Progress | None, **_bar_options: object) -> None:
        self._label = label
        self._progress = progress
        self.total = size
        self.n = 0

    def __enter__(self) -> Self:
        self.update(0)
        return self

    def __exit__(self, *_exception: object) -> None:
        return None

    def update(self, count: int) -> None:
        self.n += count
        if self._progress:
            self._progress(self._label, self.n, max(self.n, self.total))


@contextmanager
def _explain_errors(what: str, cache: Path) -> Iterator[None]:
    import httpx2

    try:
        yield
    except (httpx2.HTTPError, OSError, ValueError) as error:
        code, cause = _cause(error, cache)
        raise UnavailableError(f"Could not download {what}: {cause}", code=code) from error


def _cause(error: Exception, cache: Path) -> tuple[str, str]:
    import httpx2
    from huggingface_hub.errors import GatedRepoError, HfHubHTTPError, LocalEntryNotFoundError, OfflineModeIsEnabled

    match error:
        case OfflineModeIsEnabled():
            return "no_network", "the network is turned off by HF_HUB_OFFLINE."
        case httpx2.TransportError() | LocalEntryNotFoundError():
            return "no_network", "Hugging Face cannot be reached. Check the network and try again."
        case GatedRepoError():
            return "download_failed", "it is only for those who log in. Download it yourself, and give its path."
        case HfHubHTTPError() if error.response.status_code in {401, 403, 404}:
            return "download_failed", "Hugging Face has no such public file."
        case HfHubHTTPError():
            return "download_failed", f"Hugging Face answered {error.response.status_code}. Try again later."
        case OSError(errno=errno.ENOSPC | errno.EDQUOT):
            return "disk_full", "the disk is full. Make room, or point LANTHORN_CACHE at another disk."
        case OSError(strerror=str(reason)):
            return "download_failed", f"{cache} cannot be written ({reason})."
        case _:
            return "download_failed", str(error)
