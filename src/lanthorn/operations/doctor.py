"""`lanthorn doctor`: checks an installation, and says how to fix what is wrong. It downloads nothing."""

import os
import shutil
import tempfile
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal

from lanthorn.embedding.minilm import MiniLM
from lanthorn.errors import BrokenLogError, LanthornError
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.models.trial import examine_model
from lanthorn.optional_packages import MEM0, ONNX_RUNTIME, find_missing_packages
from lanthorn.schema import ResponseModel
from lanthorn.settings import Settings
from lanthorn.storage.campaigns.campaigns import campaign_ids, find_campaign
from lanthorn.storage.core.health import database_version, integrity_faults, unready_books
from lanthorn.storage.event_log.replay import verified_events
from lanthorn.storage.memory.memories import memories_changed

_LITTLE_ROOM = 500 * 1024**2
_RESTORE = "Stop Lanthorn, keep a copy of the data folder, and put back a backup or import an export."
_BY_KEYWORD = "Until then, search and recall are by keyword."
_CORRECT = "Correct that variable, or unset it."
_FIXES = {
    "database_damaged": _RESTORE,
    "database_locked": "Close the program that holds it.",
    "disk_full": "Free some room on its disk.",
    "disk_failed": "Free some room on its disk, or move the data folder to a sound one.",
    "backup_failed": "Make room for a second copy of it.",
    "newer_data": "Upgrade Lanthorn, or set LANTHORN_HOME to another folder.",
}


class Finding(ResponseModel):
    """The result for one part of the installation. A `warning` allows play, and a `fault` needs fixing first."""

    part: str
    state: Literal["ok", "warning", "fault"]
    detail: str
    mend: str | None = None


def examine(bundle: Path) -> Iterator[Finding]:
    """Yield a finding for each part whose prerequisites work. `bundle` is the web app's folder."""
    yield _web_app(bundle)
    for package in find_missing_packages():
        yield Finding(part=package.name, state="warning", detail=package.notice, mend=package.remedy)
    try:
        settings = Settings.from_environment()
    except LanthornError as error:
        yield Finding(part="Settings", state="fault", detail=str(error), mend=_CORRECT)
        return
    yield (home := _folder("Data folder", settings.home, "LANTHORN_HOME"))
    yield _folder("Cache folder", settings.cache, "LANTHORN_CACHE")
    if home.state == "fault":
        return
    try:
        runtime = Runtime(settings)
    except LanthornError as error:
        yield _failed("Database", error, settings)
        return
    with runtime:
        checks: dict[str, Callable[[Runtime], Iterator[Finding]]] = {
            "Database": _database,
            "Campaign logs": _logs,
            "Game systems": _systems,
            "Books": _books,
            "Model": _model,
            "Indexes": _indexes,
        }
        for part, check in checks.items():
            try:
                yield from check(runtime)
            except LanthornError as error:
                yield _failed(part, error, settings)


def _web_app(bundle: Path) -> Finding:
    if (bundle / "index.html").is_file():
        return Finding(part="Web app", state="ok", detail="It is built.")
    mend = "In a checkout, install Node 20.19 or later and start again. The terminal and the API work without it."
    return Finding(part="Web app", state="warning", detail="It is not built.", mend=mend)


def _folder(part: str, folder: Path, variable: str) -> Finding:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            probe.write(b"?")
        free, mode = shutil.disk_usage(folder).free, folder.stat().st_mode
    except OSError as error:
        mend = f"Make it a folder that you can write to, with room on its disk, or set {variable} to another."
        return Finding(part=part, state="fault", detail=f"{folder} cannot be written: {error.strerror}.", mend=mend)
    detail = f"{folder}, with {free / 1024**3:,.1f} GB free."
    if free < _LITTLE_ROOM:
        return Finding(part=part, state="warning", detail=detail, mend="Free some room on its disk.")
    if variable == "LANTHORN_HOME" and os.name == "posix" and mode & 0o077:
        detail += " Other users of this machine can open it."
        return Finding(part=part, state="warning", detail=detail, mend=f"chmod 700 '{folder}'")
    return Finding(part=part, state="ok", detail=detail)


def _failed(part: str, error: LanthornError, settings: Settings) -> Finding:
    if error.code == "invalid":
        return Finding(part="Settings", state="fault", detail=str(error), mend=_CORRECT)
    usual = "Check LANTHORN_DATABASE_URL, and that its server is up." if settings.database_url else "Check its rights."
    return Finding(part=part, state="fault", detail=str(error), mend=_FIXES.get(error.code, usual))


def _database(runtime: Runtime) -> Iterator[Finding]:
    with runtime.database.write() as connection:
        version = database_version(connection)
    with runtime.database.read() as connection:
        faults = integrity_faults(connection)
    if faults:
        yield Finding(part="Database", state="fault", detail=f"It is damaged: {faults[0]}", mend=_RESTORE)
    else:
        yield Finding(part="Database", state="ok", detail=f"{version}, up to date and writable.")


def _logs(runtime: Runtime) -> Iterator[Finding]:
    """Check each log's hash chain only, since replaying every campaign would take long."""
    sound = 0
    with runtime.database.read() as connection:
        for campaign in filter(None, (find_campaign(connection, each) for each in campaign_ids(connection))):
            try:
                deque(verified_events(connection, campaign.id, campaign.last_sequence), maxlen=0)
                sound += 1
            except BrokenLogError as error:
                detail = f"In {campaign.title}, {error.fault}."
                mend = f"`lanthorn verify {campaign.id}` says more. {_RESTORE}"
                yield Finding(part="Campaign logs", state="fault", detail=detail, mend=mend)
    yield Finding(part="Campaign logs", state="ok", detail=f"{sound:,} with a sound hash chain.")


def _systems(runtime: Runtime) -> Iterator[Finding]:
    if runtime.settings.systems_url:
        try:
            runtime.systems.all("nobody")
            yield Finding(part="Game systems", state="ok", detail="MongoDB answers.")
        except LanthornError as error:
            mend = "Check LANTHORN_SYSTEMS_URL, and that its server is up."
            yield Finding(part="Game systems", state="fault", detail=str(error), mend=mend)


def _books(runtime: Runtime) -> Iterator[Finding]:
    with runtime.database.read() as connection:
        unready = unready_books(connection)
    for title, error in unready:
        mend = "Remove it from the library and add it again." if error else "Leave `lanthorn serve` running."
        yield Finding(part="Books", state="warning", detail=f"{title}: {error or 'not read yet.'}", mend=mend)


def _model(runtime: Runtime) -> Iterator[Finding]:
    status = runtime.models.status()
    if status.provider == "none" and not status.error:
        yield Finding(part="Model", state="ok", detail="None is chosen, so the engine's own sentences tell the story.")
    elif (tried := examine_model(runtime, None, quick=True)[0]).ok:
        yield Finding(part="Model", state="ok", detail=f"{tried.message} It plays {status.mode}.")
    else:
        mends = {
            "local": "Run `lanthorn model get`.",
            "endpoint": f"Check that {status.base_url} is up, and the model's name and API key.",
        }
        mend = f"{mends.get(status.provider, '')} `lanthorn model use` chooses another.".strip()
        yield Finding(part="Model", state="fault", detail=tried.message, mend=mend)


def _indexes(runtime: Runtime) -> Iterator[Finding]:
    if not ONNX_RUNTIME.is_installed:  # There is then no index to build, and `examine` has said why.
        return
    prepare = f"Run `lanthorn prepare`, or leave `lanthorn serve` running. {_BY_KEYWORD}"
    if not MiniLM.is_fetched(runtime.settings.cache):
        yield Finding(part="Embedder", state="warning", detail="It has not been downloaded.", mend=prepare)
        for part in ("Rules index", "Memory index"):
            yield Finding(part=part, state="warning", detail="It needs the embedder.", mend="Run `lanthorn prepare`.")
        return
    try:
        embedder = MiniLM.load(runtime.settings.cache)
    except LanthornError as error:
        yield Finding(part="Embedder", state="fault", detail=str(error), mend="Then run `lanthorn prepare`.")
        return
    yield Finding(part="Embedder", state="ok", detail="It loads.")
    if runtime.library.is_prepared(embedder):
        yield Finding(part="Rules index", state="ok", detail="It is built.")
    else:
        yield Finding(part="Rules index", state="warning", detail="It is missing or out of date.", mend=prepare)
    if MEM0.is_installed:
        yield _memory_index(runtime)


def _memory_index(runtime: Runtime) -> Finding:
    try:
        runtime.open_memory()
        cursors = runtime.recall.index.cursors() if runtime.recall.index else {}
    except LanthornError as error:
        mend = (
            "Install pgvector, and run CREATE EXTENSION vector in the database."
            if runtime.database.postgres
            else f"Stop Lanthorn and delete {runtime.settings.home / 'memory'}, which is rebuilt from the logs."
        )
        return Finding(part="Memory index", state="fault", detail=str(error), mend=f"{mend} {_BY_KEYWORD}")
    with runtime.database.read() as connection:
        ids = campaign_ids(connection)
        behind = sum(bool(memories_changed(connection, each, cursors.get(each, 0), 1)) for each in ids)
    if out_of_step := behind + len(runtime.recall.strays()):
        detail = f"It is out of step with {out_of_step:,} of the campaigns."
        return Finding(part="Memory index", state="warning", detail=detail, mend="`lanthorn serve` catches it up.")
    return Finding(part="Memory index", state="ok", detail="It has caught up with every campaign.")
