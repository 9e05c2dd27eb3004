"""A real PostgreSQL on loopback, with a new database for each test that asks."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

import psycopg

from lanthorn.storage.core.postgres import PostgresDatabase

_SETTINGS = ["listen_addresses=127.0.0.1", "unix_socket_directories=", "max_connections=200"]


class Postgres:
    """Runs inside a `with` block. One that is not `durable` is quicker, and loses data only if the machine stops."""

    def __init__(self, *, durable=False):
        self._settings = _SETTINGS if durable else [*_SETTINGS, "fsync=off", "full_page_writes=off"]
        self._user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="lanthorn-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        create = ["initdb", "--pgdata", ".", "--username", "lanthorn", "--auth", "trust", "--no-sync", "-E", "UTF8"]
        subprocess.run(create, cwd=self._folder, user=self._user, check=True, capture_output=True)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self.start()
        self._run("CREATE DATABASE migrated")
        PostgresDatabase(self.url("migrated")).close()
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        command = ["postgres", "-D", ".", "-p", str(self._port), *(f"--{setting}" for setting in self._settings)]
        with (log := self._folder / "log").open("w") as output:
            self._server = subprocess.Popen(command, cwd=self._folder, user=self._user, stderr=output)
        ready = ["pg_isready", "--quiet", "--dbname", self.url("postgres")]
        while subprocess.run(ready, check=False).returncode:
            assert self._server.poll() is None, log.read_text()

    def stop(self):
        self._server.send_signal(signal.SIGINT)  # Its fast shutdown, which does not wait for clients.
        self._server.wait(60)

    def url(self, name):
        return f"postgresql://lanthorn@127.0.0.1:{self._port}/{name}"

    @contextmanager
    def database(self, template="migrated"):
        """The address of a database that lasts as long as the block."""
        name = f"test_{uuid.uuid4().hex}"
        self._run(f"CREATE DATABASE {name} TEMPLATE {template} STRATEGY FILE_COPY")
        try:
            yield self.url(name)
        finally:
            self._run(f"DROP DATABASE {name} WITH (FORCE)")

    @property
    def has_pgvector(self):
        return self._run("SELECT FROM pg_available_extensions WHERE name = 'vector'") == 1

    def _run(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            return connection.execute(statement).rowcount
