import json
from dataclasses import asdict

import pytest

from lanthorn.library.books import read_book
from lanthorn.operations.book_services import indexing
from lanthorn.operations.book_services.parser_process import ParsedBook
from tests.support.library import Table, book, ref


@pytest.fixture
def quick_reading(monkeypatch):
    """Reads in this process, for the tests that only need books to be there."""

    def read(path, filename, _report):
        found = read_book(path, filename)
        return ParsedBook(found.title, found.kind, found.pages, [json.dumps(asdict(each)) for each in found.passages])

    monkeypatch.setattr(indexing, "read_isolated", read)


@pytest.fixture
def table(demo, quick_reading):
    return Table(demo.client, demo.id)


@pytest.fixture
def law(table):
    """A book that the session has attached."""
    item = book(table.client)
    table.attach(ref(item))
    return item
