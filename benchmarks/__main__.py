"""Runs every benchmark, or those that are named, and sums up which targets are met. It takes over an hour."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from benchmarks.support.harness import MET, MISSED
from lanthorn.llm.models import Models
from lanthorn.settings import Settings

HERE = Path(__file__).parent
PEER = "dnd5e-engine==0.7.*"


class NotRunError(Exception):
    """Says why a benchmark gave no figures, or not all of them."""


def all_names() -> list[str]:
    """Each module here that can be run."""
    return sorted(file.stem for file in HERE.glob("[a-z]*.py") if "\ndef main(" in file.read_text(encoding="utf-8"))


def python_for(name: str) -> str:
    """The interpreter that can run a benchmark, once all that it needs is there."""
    if name == "built_in" and not Models(Settings.from_environment()).status().built_in.fetched:
        raise NotRunError("it needs the built-in model, which `lanthorn model get` fetches")
    return python_with_the_peer() if name == "fights" else sys.executable


def python_with_the_peer() -> str:
    """The peer needs a later Python than Lanthorn does, so it has an environment of its own in the cache."""
    folder = Settings.from_environment().cache / "benchmark-peer"
    python, ready = folder / "bin" / "python", folder / "ready"
    if not ready.exists():
        later = sys.executable if sys.version_info >= (3, 12) else shutil.which("python3.12")
        if later is None:
            raise NotRunError("its peer needs python3.12 on the PATH")
        install = [python, "-m", "pip", "install", "--quiet", PEER, "--editable", HERE.parent]
        if any(subprocess.run(step, check=False).returncode for step in ([later, "-m", "venv", folder], install)):
            raise NotRunError(f"{PEER} could not be installed")
        ready.touch()
    return str(python)


def run(name: str, lines: list[str]) -> None:
    """Run one in a process of its own, showing its lines and keeping them."""
    print(f"\n== {name}", flush=True)
    command = [python_for(name), "-m", f"benchmarks.{name}"]
    with subprocess.Popen(command, cwd=HERE.parent, stdout=subprocess.PIPE, text=True) as process:
        for line in process.stdout or ():
            print(line, end="", flush=True)
            lines.append(line)
    if process.returncode:
        raise NotRunError("it failed, and the reason is above")


def main() -> None:
    """Exit with 1 if any could not be run. A missed target is a figure like any other."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(all_names()))
    names = parser.parse_args().names or all_names()
    if unknown := set(names) - set(all_names()):
        parser.error(f"there is no benchmark called {min(unknown)}")
    lines: list[str] = []
    not_run = []
    for name in names:
        try:
            run(name, lines)
        except NotRunError as error:
            not_run.append(f"Not run: {name}, since {error}.\n")
    met, missed = ([line for line in lines if line.startswith(f"{verdict} ")] for verdict in (MET, MISSED))
    print(f"\n== Targets: {len(met)} met, {len(missed)} missed\n", *missed, *not_run, sep="", end="")
    sys.exit(bool(not_run))


if __name__ == "__main__":
    main()
