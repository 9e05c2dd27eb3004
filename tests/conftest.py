"""How the tests are chosen, ordered and run. The shared fixtures are in `support/fixtures.py`."""

import gc
import os

import pytest
from slipcover import pytest_plugin as slipcover_plugin

from tests.support.scheduling import ByFileOrFolder, folder_kept_together

KINDS = {"unit", "integration", "browser", "model"}
# `./check --quick` runs every unit test, every test in these folders, and any other that is marked `quick`.
QUICK_FOLDERS = ("tests/dm/tools/", "tests/operations/combat/", "tests/operations/world/")


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="open every runtime on PostgreSQL")


def pytest_configure(config):
    # A developer's own endpoint, key or data folder must never be reached by a test.
    prefixes = ("LANTHORN_", "OPENAI_", "ANTHROPIC_", "GEMINI_", "OPENROUTER_")
    for name in list(os.environ):
        if name.startswith(prefixes) and name != "LANTHORN_CACHE":
            del os.environ[name]
    # Slipcover searches every module each time a line has run this often, and does not pass `--threshold` to workers.
    if coverage := slipcover_plugin._slipcover_instance:
        coverage.d_miss_threshold = 100_000
    # With `-n`, the first process only hands out tests, and the workers would wait for it to import the app.
    if not config.getoption("numprocesses"):
        config.pluginmanager.import_plugin("tests.support.fixtures")
        # `./check` sets these for the tests' own processes. What a test starts must run as it does for a user.
        for name in ("PYTHONUTF8", "PYTHONWARNDEFAULTENCODING"):
            os.environ.pop(name, None)


def pytest_xdist_make_scheduler(config, log):
    return ByFileOrFolder(config, log)


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_databases") and "database_url" in metafunc.fixturenames:
        metafunc.parametrize("database_url", ["sqlite", "postgres"], indirect=True)


def pytest_collection_modifyitems(items):
    unmarked = [item.nodeid for item in items if not KINDS & {mark.name for mark in item.iter_markers()}]
    if unmarked:
        raise pytest.UsageError(f"Mark each test as one of {sorted(KINDS)}: {unmarked[0]}")
    for item in items:
        if item.get_closest_marker("unit") or item.nodeid.startswith(QUICK_FOLDERS):
            item.add_marker("quick")
    items.sort(key=lambda item: folder_kept_together(item.nodeid) is None)


def pytest_collection_finish():
    # The modules and the SRD are a large heap that never dies, and walking it again and again slows every test.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
