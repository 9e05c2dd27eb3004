"""Sets up what is missing or stale, then runs lint, types and tests. `check` and `check.cmd` start this.

`--quick`, as the first argument, runs only the quick tests. Other arguments go to pytest.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from bootstrap import PYTHON, ROOT, WEB, set_up

_IN_MEMORY = Path("/dev/shm")  # noqa: S108 - only the parent of a private folder
_ROOM_NEEDED = 2 * 10**9
_INTERRUPTED = 128 + signal.SIGINT
_stopping = threading.Event()


def step(program: str, *arguments: str) -> None:
    """Run a program to its end, and exit with its status if it fails."""
    if _stopping.is_set():
        sys.exit(_INTERRUPTED)
    print(" ".join(["==", program, *arguments]) + "\n", end="", flush=True)  # One write, since two threads print.
    if status := subprocess.call([shutil.which(program) or program, *arguments]):
        sys.exit(_INTERRUPTED if _stopping.is_set() else status)


def check_python() -> None:
    """Check the formatting, lint, types and import layers."""
    step("ruff", "format", "--check", "--quiet", ".")
    step("ruff", "check", "--quiet", ".")
    step("mypy")
    step("lint-imports", "--no-logo")


def check_web(*, quick: bool) -> None:
    """Check the web app's types and lint, and that its types for the API are up to date."""
    npm, caches = ("npm", "--prefix", "web", "run", "--silent"), "node_modules/.cache"
    if not quick:  # ESLint's cache misses a fault that a change of types causes in another file.
        (WEB / caches / "eslint").unlink(missing_ok=True)
    step(*npm, "typecheck", "--", "--incremental", "--tsBuildInfoFile", f"{caches}/tsc")
    step(*npm, "api:check")
    step(*npm, "lint", "--", "--cache", "--cache-location", f"{caches}/eslint")


def start_web_checks(pool: ThreadPoolExecutor, *, quick: bool) -> Future[None] | None:
    """Start the web app's checks if Node is here. Each uses one core, so they run beside Python's and the tests."""
    if (WEB / "node_modules").is_dir() and shutil.which("npm"):
        return pool.submit(check_web, quick=quick)
    if os.environ.get("CI"):
        sys.exit("CI needs Node to check the web app.")
    print("== Skipping the web app's checks, which need Node.", flush=True)
    return None


def run_tests(arguments: list[str], scratch: Path, *, quick: bool) -> None:
    """Run the quick tests, those that the arguments choose, or else all of them with coverage."""
    # With the first, a test fails if Lanthorn leaves a file's encoding to the platform. The tests themselves may.
    os.environ.update(PYTHONWARNDEFAULTENCODING="1", PYTHONUTF8="1")
    pytest, in_scratch = ("pytest", "--quiet", "-ra"), f"--basetemp={scratch / 'tests'}"
    if quick:
        step(*pytest, in_scratch, "-n", "2", "-m", "quick", *arguments)
    elif arguments:
        step(*pytest, *arguments)
    else:
        slipcover = ("python", "-W", "ignore::EncodingWarning", "-m", "slipcover")
        lines = str(scratch / "coverage.json")
        # One process more than CI has cores, since tests often wait for a server or a browser.
        step(*slipcover, "--fail-under", "0", "--json", "--out", lines, "-m", *pytest, in_scratch, "-n", "3")
        # The report is a step of its own: with a threshold, slipcover prints one that lacks the workers' lines.
        step(*slipcover, "--merge", lines, "--out", os.devnull)


def scratch_parent() -> Path | None:
    """Choose memory if it has room, since each test writes a database and syncs it. A container may have too little."""
    has_room = os.access(_IN_MEMORY, os.W_OK) and shutil.disk_usage(_IN_MEMORY).free > _ROOM_NEEDED
    return _IN_MEMORY if has_room else None


def main(arguments: list[str]) -> None:
    """Run every check, and exit with the status of the first that fails."""
    set_up(dev=True)
    os.chdir(ROOT)
    os.environ["PATH"] = os.pathsep.join([str(PYTHON.parent), *os.get_exec_path()])
    # The tests start dozens of Python processes, and each would compile the whole package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Ctrl-C reaches the running step too. It is left to end by itself, so that pytest stops its servers and reports.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: _stopping.set())
    quick = arguments[:1] == ["--quick"]
    scratch = tempfile.TemporaryDirectory(prefix="lanthorn-check.", dir=scratch_parent(), ignore_cleanup_errors=True)
    with scratch, ThreadPoolExecutor() as pool:
        web = start_web_checks(pool, quick=quick)
        try:
            check_python()
            run_tests(arguments[quick:], Path(scratch.name), quick=quick)
            if web and web.exception():
                sys.exit("The web app's checks failed. Their output is above.")
        finally:
            _stopping.set()


if __name__ == "__main__":
    main(sys.argv[1:])
