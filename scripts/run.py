"""Sets up what is missing or stale, then runs `lanthorn` with these arguments. `run` and `run.cmd` start this."""

import os
import signal
import subprocess
import sys

from bootstrap import BUNDLE, PYTHON, say, set_up


def main(arguments: list[str]) -> int:
    """Run Lanthorn, and return its exit status."""
    set_up(dev=False)
    if not arguments and not (BUNDLE / "index.html").is_file():
        say("There is no web app to open, so here is the game in the terminal.")
        arguments = ["play"]
    command = [str(PYTHON), "-P", "-m", "lanthorn", *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)  # noqa: S606 - it is meant to have no shell
    # Windows cannot replace a process. Its console sends Ctrl-C to both, and Lanthorn decides what that means.
    for interrupt in (signal.SIGINT, signal.SIGBREAK):
        signal.signal(interrupt, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
