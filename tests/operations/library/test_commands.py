import json

import pytest
from click.testing import CliRunner

from lanthorn.cli import app
from lanthorn.errors import AmbiguousError, InvalidError, NotFoundError
from tests.support.library import TOLLS, book, sources, tolls
from tests.support.story import ok

pytestmark = [pytest.mark.integration, pytest.mark.usefixtures("quick_reading")]


@pytest.fixture
def library(runtime):
    environment = {"LANTHORN_HOME": str(runtime.settings.home), "LANTHORN_CACHE": str(runtime.settings.cache)}
    return lambda *arguments: CliRunner().invoke(app, ["library", *map(str, arguments)], env=environment)


@pytest.fixture
def folder(tmp_path):
    files = {"Law.MD": TOLLS, "old/Dues.txt": tolls("groats"), "map.png": "", ".git/notes.txt": "x", "~$Law.docx": "x"}
    for name, content in files.items():
        (tmp_path / "books" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "books" / name).write_text(content)
    return tmp_path / "books"


def test_a_folder_is_imported_into_a_collection_once(library, folder):
    first, again = (library("import", folder, "--collection", "House") for _ in range(2))
    assert (first.exit_code, first.stdout.splitlines()[0]) == (0, "[1/2] Law.MD: ready, 3 passages")
    assert again.stdout.count("already there") == 2
    listed = json.loads(library("list", "--json").stdout)
    assert [item["title"] for item in listed["books"]] == ["Dues", "Law"]
    assert [(each["name"], len(each["item_ids"])) for each in listed["collections"]] == [("House", 2)]


def test_a_bad_file_is_reported_and_the_rest_are_imported(library, folder):
    (folder / "Broken.pdf").write_text("Plain words.")
    for _ in range(2):
        result = library("import", folder, folder / "map.png")
    assert ("Broken.pdf: failed." in result.stdout, "map.png: refused." in result.stdout) == (True, True)
    assert (type(result.exception), str(result.exception)) == (InvalidError, "2 of 4 files could not be imported.")
    assert (library("list").stdout.count("ready"), library("list").stdout.count("failed")) == (2, 1)


def test_attaching_holds_for_the_open_session_and_the_next(library, table):
    item = book(table.client)
    assert library("attach", table.campaign_id, "river law").exit_code == 0
    assert item["id"] in sources(table.look_up())
    table.next_session()
    assert item["id"] in sources(table.look_up())
    library("detach", table.campaign_id, item["id"])
    assert table.get("rules-packs")["refs"] == ok(table.client.get(f"{table.campaign}/rules-packs"))["refs"] == []


def test_a_secret_book_stays_secret_until_it_is_made_public(library, table):
    item, secrecy = book(table.client), []
    for flags in (["--secret"], [], ["--public"]):
        library("attach", table.campaign_id, item["id"], *flags)
        secrecy += [each["secret"] for each in table.get("rules-packs")["refs"]]
    assert secrecy == [True, True, False]


def test_a_book_is_removed_by_a_name_that_is_its_alone(library, client):
    first, _ = book(client), book(client)
    assert type(library("remove", "River Law").exception) is AmbiguousError
    assert (library("remove", first["id"]).exit_code, library("remove", "River Law").exit_code) == (0, 0)
    assert type(library("remove", "River Law").exception) is NotFoundError
    assert "empty" in library("list").stdout
