"""A real `lanthorn serve`, in a process and a data folder of its own."""

import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import cached_property
from pathlib import Path
from urllib.parse import urlsplit

from lanthorn.operations.core.access import create_token
from lanthorn.operations.core.runtime import Runtime
from lanthorn.settings import Settings

_SECONDS_TO_STOP = 15


class Server:
    """`link` signs a browser in. A restart keeps the port, so that the browser's cookie and storage still apply."""

    def __init__(self, home: Path, **settings: str):
        inherited = {key: value for key, value in os.environ.items() if not key.startswith(("LANTHORN_", "OPENAI_"))}
        self._environment = {**inherited, "LANTHORN_HOME": str(home), "PYTHONUNBUFFERED": "1", **settings}
        self._home = home
        self._port = 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()

    def start(self):
        command = [sys.executable, "-m", "lanthorn", "serve", "--no-browser", "--port", str(self._port)]
        self._process = subprocess.Popen(command, env=self._environment, stdout=subprocess.PIPE, text=True)
        printed = next(
            filter(None, (re.search(r"(http://\S+)/\?token=(\S+)", line) for line in self._process.stdout)), None
        )
        assert printed, "The server ended without printing its link."
        self.link, self.address = printed[0], printed[1]
        self._port = urlsplit(self.address).port

    def stop(self):
        with self._process as process:
            process.terminate()
            try:
                process.wait(_SECONDS_TO_STOP)
            finally:
                process.kill()

    @cached_property
    def token(self) -> str:
        """The owner's bearer token, which also signs a browser in after `link` has expired."""
        return self.new_token("gm")

    def new_token(self, role: str) -> str:
        settings = Settings(home=self._home, database_url=self._environment.get("LANTHORN_DATABASE_URL"))
        with Runtime(settings) as runtime:
            return create_token(runtime, role)

    def fix_the_dice(self):
        """Give every campaign the same seed, so that a failure can be played again."""
        with closing(sqlite3.connect(self._home / "lanthorn.db", timeout=10)) as database, database:
            database.execute("UPDATE campaigns SET seed = ?", [bytes(32)])
