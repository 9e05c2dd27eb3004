"""Compiles each SQL statement once for all tests. SQLAlchemy does so once an engine, and each test has a new one."""

from sqlalchemy import Engine, event


class _StatementCache(dict):
    """SQLAlchemy's keys begin with the engine's own dialect object, which is left out here."""

    def get(self, key, default=None):
        return super().get(key[1:], default)

    def __setitem__(self, key, compiled):
        super().__setitem__(key[1:], compiled)


def share_compiled_statements():
    cache = _StatementCache()

    @event.listens_for(Engine, "engine_connect")
    def use_the_cache(connection):
        if connection.dialect.name == "sqlite":
            connection.execution_options(compiled_cache=cache)
