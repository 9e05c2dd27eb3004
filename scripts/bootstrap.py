"""Makes `.venv` and the web bundle when they are missing or stale. It needs only the standard library.

All that it prints goes to standard error, so that `./run` can be piped.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = "Scripts" if sys.platform == "win32" else "bin"
PYTHON = VENV / PROGRAMS / ("python.exe" if sys.platform == "win32" else "python")
WEB = ROOT / "web"
BUNDLE = ROOT / "src" / "lanthorn" / "api" / "static"
OLDEST_NODE = (20, 19)

_VERSION = sysconfig.get_python_version()
_HERE = f"Python {_VERSION} on {sysconfig.get_platform()}"
_SEE_PLATFORMS = "docs/installing.md lists the platforms and Pythons that work, and says how to choose one."
# What pip or npm prints, and what it means. The first match counts: with no network, pip also finds no version.
_CAUSES = {
    r"No space left|not enough space|ENOSPC": "The disk is full. Make room, then run this again.",
    r"Long Path|WinError 206|ENAMETOOLONG": "A path is too long. Move this folder to one with a shorter path.",
    r"Permission denied|Read-only file system|WinError (5|32)\]|EACCES|EPERM|EBUSY": (
        "A file cannot be written. Stop any Lanthorn that runs from this folder, and check your rights to the folder."
    ),
    r"(?:Failed building wheel for|Failed to build) '?(?!lanthorn)([\w.-]+)": (
        f"{{}} has no wheel for {_HERE}, and could not be compiled. {_SEE_PLATFORMS}"
    ),
    r"CERTIFICATE_VERIFY_FAILED|SELF_SIGNED_CERT|UNABLE_TO_GET_ISSUER_CERT|UNABLE_TO_VERIFY_LEAF": (
        "The package index's certificate is not trusted. A proxy or an antivirus program may have replaced it."
    ),
    r"ConnectionError|ProxyError|TimeoutError|NameResolutionError|ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT": (
        "The package index cannot be reached. Check the network, then run this again."
    ),
    r"(?:No matching distribution found for|The user requested \(constraint\)) ([\w.=+-]+)": (
        f"The package index has no {{}} that suits {_HERE}. {_SEE_PLATFORMS}"
    ),
}


class Stamp:
    """Remembers, in a file, what something was last built from."""

    def __init__(self, file: Path, sources: Iterable[Path]) -> None:
        self._file = file
        # The root is part of it, since neither a venv nor an editable install survives a move.
        self._digest = hashlib.sha256(os.fsencode(ROOT))
        for source in sorted(sources):
            self._digest.update(os.fsencode(source) + source.read_bytes())

    @property
    def is_fresh(self) -> bool:
        """Whether the sources are as they were then."""
        return self._file.is_file() and self._file.read_text("ascii") == self._digest.hexdigest()

    def renew(self) -> None:
        """Record a finished build."""
        self._file.write_text(self._digest.hexdigest(), "ascii")


def set_up(*, dev: bool) -> None:
    """Install the Python packages and build the web app. Only a developer is stopped by a web app that fails."""
    with ThreadPoolExecutor() as pool:  # Neither install needs the other, and each uses one core.
        web = pool.submit(set_up_web, dev=dev)
        set_up_python(dev=dev)
    if obstacle := web.result():
        say(obstacle)
        if dev and node_version() >= OLDEST_NODE:
            sys.exit(1)


def set_up_python(*, dev: bool) -> None:
    """Install Lanthorn into `.venv` at the pinned versions, or exit with the fix."""
    sources = [ROOT / "pyproject.toml", ROOT / "constraints.txt"]
    stamps = [Stamp(VENV / name, sources) for name in (".installed", ".installed-dev")[: 1 + dev]]
    # An environment keeps its Python, unless the user names another or the install has never worked with it.
    may_change_python = os.environ.get("PYTHON") or not (VENV / ".installed").exists()
    is_usable = PYTHON.exists() and not (may_change_python and venv_version() != _VERSION)
    if is_usable and all(stamp.is_fresh for stamp in stamps):
        return
    say("Installing Lanthorn into .venv. The first time takes a minute or two.")
    if not is_usable or failure_of(PYTHON, "-c", "import pip", quietly=True):
        hint = "On Debian or Ubuntu: sudo apt install python3-venv"
        if cause := failure_of(sys.executable, "-m", "venv", "--clear", VENV, otherwise=hint):
            sys.exit(f"Python could not make a virtual environment. {cause}")
    install = ["install", "--quiet", "--disable-pip-version-check", "--constraint", "constraints.txt"]
    if cause := failure_of(PYTHON, "-m", "pip", *install, "--editable", ".[dev]" if dev else "."):
        sys.exit(f"The install failed. {cause}")
    failure_of(PYTHON, "-m", "compileall", "-q", "src")  # as pip does for every package but an editable one
    for stamp in stamps:
        stamp.renew()


def set_up_web(*, dev: bool) -> str | None:
    """Build the web app into the package, or say what stands in the way."""
    packages = Stamp(WEB / "node_modules" / ".installed", [WEB / "package.json", WEB / "package-lock.json"])
    sources = [ROOT / "NOTICE", *WEB.glob("*.*"), *(WEB / "src").rglob("*")]
    bundle = Stamp(BUNDLE / ".built", (file for file in sources if file.is_file()))
    if bundle.is_fresh and (packages.is_fresh or not dev):
        return None
    # On Windows it is npm.cmd, which is found only by a search that knows of such endings.
    if node_version() < OLDEST_NODE or not (npm := shutil.which("npm")):
        return "The web app needs Node 20.19 or later, with npm. Get it from https://nodejs.org, then run this again."
    say("Building the web app.")
    if not packages.is_fresh:
        if cause := failure_of(npm, "ci", "--no-audit", "--no-fund", "--loglevel=error", cwd=WEB):
            return f"The web app's packages could not be installed. {cause}"
        packages.renew()
    if cause := failure_of(npm, "run", "--silent", "build", "--", "--logLevel=warn", cwd=WEB):
        return f"The web app could not be built. {cause}"
    bundle.renew()
    return None


def venv_version() -> str | None:
    """The major and minor version of the Python that made `.venv`."""
    config = VENV / "pyvenv.cfg"
    found = config.is_file() and re.search(rb"^version\w* = (\d+\.\d+)", config.read_bytes(), re.MULTILINE)
    return found[1].decode() if found else None


def node_version() -> tuple[int, ...]:
    """The major and minor version of Node, or nothing if there is none."""
    if not (node := shutil.which("node")):
        return ()
    printed = subprocess.run([node, "--version"], stdin=subprocess.DEVNULL, capture_output=True, check=False).stdout
    return tuple(map(int, re.findall(rb"\d+", printed)[:2]))


def failure_of(
    *command: str | Path, cwd: Path = ROOT, quietly: bool = False, otherwise: str = "The reason is above."
) -> str | None:
    """Run a command, and return the cause if it fails. It is kept from the standard input that a piped game awaits."""
    printed = b""
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=cwd, **streams) as process:
        for line in process.stdout or ():
            printed += line
            if not quietly:
                sys.stderr.buffer.write(line)
                sys.stderr.flush()
    return (find_cause(printed.decode(errors="replace")) or otherwise) if process.returncode else None


def find_cause(printed: str) -> str | None:
    """Say why pip or npm failed and what to do, if what it printed shows that."""
    matches = ((re.search(sign, printed), cause) for sign, cause in _CAUSES.items())
    return next((cause.format(*match.groups()) for match, cause in matches if match), None)


def say(text: str) -> None:
    """Print to standard error."""
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    set_up(dev="--dev" in sys.argv)
