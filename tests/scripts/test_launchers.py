"""`run` and `run.cmd`, in a copy of the checkout whose install is a stand-in."""

import json
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

import pytest

pytestmark = pytest.mark.integration

ROOT = Path(__file__).parents[2]
SET_UP_NOTHING = """
def set_up(*, dev):
    pass
"""
STAND_IN = """
import json, os, signal, sys
signal.signal(signal.SIGINT, lambda *_: sys.exit(9))
print(json.dumps([sys.argv[1:], os.getcwd()]), flush=True)
print(sys.stdin.read())
sys.exit(7)
"""


@pytest.fixture
def launch(tmp_path):
    checkout = tmp_path / "My Games"
    shutil.copytree(ROOT / "scripts", checkout / "scripts")
    launcher = shutil.copy(ROOT / ("run.cmd" if sys.platform == "win32" else "run"), checkout)
    bootstrap = checkout / "scripts" / "bootstrap.py"
    bootstrap.write_bytes(bootstrap.read_bytes() + SET_UP_NOTHING.encode())
    venv.create(checkout / ".venv", symlinks=sys.platform != "win32")
    (tmp_path / "lanthorn.py").write_text(STAND_IN)
    environment = os.environ | {"PYTHON": sys.executable, "PYTHONPATH": str(tmp_path)}

    def start(*arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen([launcher, *arguments], cwd=tmp_path, env=environment, text=True, **pipes)

    return start


def test_arguments_the_folder_the_input_and_the_status_are_passed_on(launch, tmp_path):
    arguments = ["rules", "sword & shield", 'the "big" one', "Faerûn 龍", "wow!", ""]
    with launch(*arguments) as process:
        heard, typed = process.communicate("I wait.", timeout=60)[0].splitlines()
    assert (json.loads(heard), typed, process.returncode) == ([arguments, str(tmp_path)], "I wait.", 7)


def test_with_no_arguments_and_no_web_app_the_game_is_in_the_terminal(launch):
    with launch() as process:
        printed, said = process.communicate(timeout=60)
    assert (json.loads(printed.splitlines()[0])[0], "no web app" in said) == (["play"], True)


@pytest.mark.skipif(sys.platform == "win32", reason="On Windows, Ctrl-C would reach every process of the console.")
def test_lanthorn_decides_what_ctrl_c_means(launch):
    with launch("play") as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 9
