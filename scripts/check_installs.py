"""Installs Lanthorn outside the checkout, with freshly resolved dependencies, and plays a turn.

`wheel` installs a wheel built here. `git` installs the last commit from its `git+file://` address.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path
from typing import Any

from bootstrap import PROGRAMS, ROOT

PIP = ["-m", "pip", "--quiet", "--disable-pip-version-check"]
PROGRAM = """
import importlib.resources, lanthorn
assert importlib.resources.files("lanthorn").joinpath("py.typed").is_file()
assert lanthorn.roll("2d6", faces=[3, 4]).total == 7
with lanthorn.Lanthorn() as games:
    assert len(games.campaigns()[0].turns()) == 1
"""


def install(source: str, folder: Path) -> Path:
    """A new environment with Lanthorn in it. Returns the folder of its programs."""
    programs = folder / "environment" / PROGRAMS
    subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
    wanted = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([programs / "python", *PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
        wanted = str(next(folder.glob("lanthorn-*.whl")))
    # Compiling every module of every dependency would take longer than all the rest.
    subprocess.run([programs / "python", *PIP, "install", "--no-compile", wanted], check=True)
    return programs


def play(programs: Path, folder: Path) -> None:
    """Serve, fetch the web app, take a turn, and read it back through the Python API."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "LANTHORN_"))}
    own = {"LANTHORN_HOME": str(folder / "home"), "LANTHORN_CACHE": str(folder / "cache"), "LANTHORN_MODEL": "none"}
    outside: dict[str, Any] = {"cwd": folder, "env": inherited | own | {"HF_HUB_OFFLINE": "1"}}
    serve = [programs / "lanthorn", "serve", "--port", "0", "--no-browser", "--mcp"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, encoding="utf-8", **outside) as server:
        try:
            links = (re.search(r"(http\S+)/\?token=(\S+)", line) for line in server.stdout or ())
            take_a_turn(*(next(filter(None, links), None) or sys.exit("The server did not start.")).groups())
        finally:
            server.terminate()
    subprocess.run([programs / "python", "-c", PROGRAM], check=True, **outside)


def take_a_turn(address: str, token: str) -> None:
    """Any answer but a success raises."""
    browser = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())

    def ask(path: str, body: object = None) -> str:
        headers = {"Content-Type": "application/json"}
        request = urllib.request.Request(address + path, json.dumps(body).encode() if body else None, headers)  # noqa: S310
        with browser.open(request, timeout=120) as answer:
            return str(answer.read().decode())

    ask(re.findall(r'<script[^>]* src="(/assets/[^"]+)"', ask(f"/?token={token}"))[0])
    campaign = "/api/campaigns/" + json.loads(ask("/api/campaigns"))["items"][0]["id"]
    action = json.loads(ask(f"{campaign}/scene"))["actions"][0]["id"]
    turn = json.loads(ask(f"{campaign}/turns", {"action": action}))
    if turn["status"] != "completed":
        sys.exit(f"The turn failed: {turn['error']}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", choices=["wheel", "git"])
    asked = parser.parse_args().source
    # On Windows the server's files can stay open for a moment after it has been ended.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        play(install(asked, Path(scratch)), Path(scratch))
    print(f"Installed from {asked}, Lanthorn serves its web app and plays a turn.")
