"""The web app's files."""

import mimetypes

import pytest
from fastapi.testclient import TestClient

from lanthorn.api import pages
from tests.support.programs import lacking

pytestmark = pytest.mark.integration


@pytest.fixture
def wrong_registry(monkeypatch):
    """Python's table of media types as a program on Windows may leave it."""
    mimetypes.init()
    for suffix in (".js", ".css", ".svg", ".html"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert mimetypes.guess_type("index.js")[0] == "text/plain"


@pytest.fixture
def bundle():
    return pages.BUNDLE if (pages.BUNDLE / "index.html").is_file() else lacking("The web app is not built.")


def test_the_media_types_do_not_depend_on_the_machine(wrong_registry, bundle, client):
    paths = {file.suffix: f"/assets/{file.name}" for file in (bundle / "assets").iterdir()} | {".html": "/"}
    assert {suffix: client.get(path).headers["Content-Type"].partition(";")[0] for suffix, path in paths.items()} == {
        ".css": "text/css",
        ".html": "text/html",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".woff2": "font/woff2",
    }


def test_only_a_file_of_a_known_type_is_cached_for_ever(tmp_path, monkeypatch):
    (tmp_path / "assets").mkdir()
    for name in ("known.js", "guessed.wasm"):
        (tmp_path / "assets" / name).touch()
    monkeypatch.setattr(pages, "BUNDLE", tmp_path)
    assets = TestClient(pages.assets())
    assert "immutable" in assets.get("/known.js").headers["Cache-Control"]
    assert "Cache-Control" not in assets.get("/guessed.wasm").headers
