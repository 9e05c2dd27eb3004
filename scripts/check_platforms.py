"""Checks that Lanthorn's dependencies resolve, from wheels alone, on every supported platform and Python.

Each pair is resolved twice: from `pyproject.toml` alone, as `pip install` does, and under `constraints.txt`, as `run`
does. Nothing is installed.
"""

import os
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path

from packaging.requirements import Requirement
from uv import find_uv_bin

ROOT = Path(__file__).resolve().parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
PYTHONS = [name.split()[-1] for name in PROJECT["classifiers"] if name.startswith("Programming Language :: Python")]
_DARWIN_AHEAD_OF_MACOS = 9


@dataclass(frozen=True)
class Platform:
    """A kind of computer. `target` is uv's name for it, and `system` and `machine` are what Python reports there."""

    name: str
    target: str
    system: str
    machine: str
    macos: int = 0
    lacks_pythons: tuple[str, ...] = ()

    def select(self, requirements: Iterable[str], python: str) -> list[str]:
        """Return the requirements that apply here. uv cannot, since it does not know the version of the kernel."""
        markers = {
            "sys_platform": self.system,
            "platform_machine": self.machine,
            "platform_version": f"Darwin Kernel Version {self.macos + _DARWIN_AHEAD_OF_MACOS}.0" if self.macos else "",
            "python_version": python,
            "python_full_version": f"{python}.0",
        }
        parsed = (Requirement(line) for line in requirements if line and not line.startswith("#"))
        return [str(it).partition(";")[0] for it in parsed if it.marker is None or it.marker.evaluate(markers)]


PLATFORMS = (
    Platform("Linux on x64", "x86_64-manylinux_2_28", "linux", "x86_64"),
    Platform("Linux on Arm", "aarch64-manylinux_2_28", "linux", "aarch64"),
    Platform("Windows on x64", "x86_64-pc-windows-msvc", "win32", "AMD64"),
    Platform("Windows on Arm", "aarch64-pc-windows-msvc", "win32", "ARM64", lacks_pythons=("3.11",)),  # PyYAML
    Platform("macOS 14 on Apple silicon", "aarch64-apple-darwin", "darwin", "arm64", macos=14),
    Platform("macOS 13 on Apple silicon", "aarch64-apple-darwin", "darwin", "arm64", macos=13),
    Platform("macOS 13 on Intel", "x86_64-apple-darwin", "darwin", "x86_64", macos=13),
)


def compile_pins(scratch: Path, *options: str, given: str = "", macos: int = 0) -> subprocess.CompletedProcess[str]:
    """Run uv's resolver, with a cache that holds only what this check has fetched."""
    command = [find_uv_bin(), "pip", "compile", "--quiet", "--no-annotate", "--no-header", "--python", sys.executable]
    own = {"UV_CACHE_DIR": str(scratch / "cache"), "MACOSX_DEPLOYMENT_TARGET": f"{macos}.0"}
    environment = os.environ | own
    return subprocess.run(
        [*command, *options], input=given, env=environment, capture_output=True, encoding="utf-8", check=False
    )


def find_newest_pins(scratch: Path) -> str:
    """Return what pip takes from `pyproject.toml` alone: each newest release, even one that it must compile."""
    done = compile_pins(scratch, str(ROOT / "pyproject.toml"), "--universal", f"--python-version={PYTHONS[0]}")
    return sys.exit(done.stderr) if done.returncode else done.stdout


def find_fault(platform: Platform, python: str, pins: list[str], scratch: Path) -> str | None:
    """Return uv's explanation if wheels alone cannot meet the dependencies under these pins."""
    constraints = Path(tempfile.mkdtemp(dir=scratch), "constraints.txt")
    constraints.write_text("\n".join(pins), encoding="utf-8")
    options = ["-", "--only-binary=:all:", f"--python-platform={platform.target}", f"--python-version={python}"]
    wanted = "\n".join(platform.select(PROJECT["dependencies"], python))
    resolve = partial(compile_pins, scratch, *options, "--constraints", constraints.as_uri(), given=wanted)
    # The cache mostly suffices, and to ask the index about each package again takes seconds.
    if resolve("--offline", macos=platform.macos).returncode and (done := resolve(macos=platform.macos)).returncode:
        return done.stderr
    return None


def find_faults(scratch: Path) -> Iterator[str]:
    """Try each platform and Python under both sets of pins, or under one where they agree."""
    newest = find_newest_pins(scratch).splitlines()
    constraints = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    for platform, python in product(PLATFORMS, PYTHONS):
        if python in platform.lacks_pythons:
            continue
        pinned, fresh = platform.select(constraints, python), platform.select(newest, python)
        trials = {"constraints.txt": pinned} | ({} if {*fresh} <= {*pinned} else {"pyproject.toml alone": fresh})
        for source, pins in trials.items():
            if fault := find_fault(platform, python, pins, scratch):
                yield f"{platform.name}, Python {python}, with {source}:\n{fault}"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        if faults := "\n".join(find_faults(Path(folder))):
            sys.exit(faults)
    print(f"The dependencies resolve from wheels on {len(PLATFORMS)} platforms, for Python {', '.join(PYTHONS)}.")
