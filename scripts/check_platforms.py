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
        parsed = map(Requirement, requirements)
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


def run_uv(cache: str, *options: str, given: str = "", macos: int = 0) -> subprocess.CompletedProcess[str]:
    """Run uv's resolver in the checkout."""
    command = [find_uv_bin(), "pip", "compile", "--quiet", "--no-annotate", "--no-header", *options]
    command += ["--python", sys.executable]
    own = {"UV_CACHE_DIR": cache, "MACOSX_DEPLOYMENT_TARGET": f"{macos}.0"}
    return subprocess.run(
        command, input=given, cwd=ROOT, env=os.environ | own, capture_output=True, encoding="utf-8", check=False
    )


def find_faults(cache: str, *options: str) -> Iterator[str]:
    """Choose the versions for every platform at once, and then explain each pair for which one has no wheel.

    The choice takes no heed of wheels, because pip takes none: it compiles the newest release rather than go back.
    """
    chosen = run_uv(cache, "pyproject.toml", "--universal", f"--python-version={PYTHONS[0]}", *options)
    if chosen.returncode:
        yield chosen.stderr
        return
    for platform, python in product(PLATFORMS, PYTHONS):
        if python in platform.lacks_pythons:
            continue
        pins = "\n".join(platform.select(chosen.stdout.splitlines(), python))
        pair = f"--python-platform={platform.target}", f"--python-version={python}"
        # The cache now lists every release's files, so the index need not be asked again.
        tried = run_uv(
            cache, "-", "--only-binary=:all:", "--no-deps", "--offline", *pair, given=pins, macos=platform.macos
        )
        if tried.returncode:
            yield f"{platform.name}, Python {python}: {tried.stderr}"


if __name__ == "__main__":
    ways = {"From pyproject.toml alone": (), "Under constraints.txt": ("--constraints=constraints.txt",)}
    with tempfile.TemporaryDirectory() as folder:
        faults = [f"{way}: {fault}" for way, options in ways.items() for fault in find_faults(folder, *options)]
    if faults:
        sys.exit("\n".join(faults))
    print(f"The dependencies resolve from wheels on {len(PLATFORMS)} platforms, for Python {', '.join(PYTHONS)}.")
