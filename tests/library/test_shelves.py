import pytest

from lanthorn.errors import InvalidError
from lanthorn.library.passages import Passage
from lanthorn.library.search import Search
from lanthorn.library.shelves import CitedSource, Shelf, embed_passages
from tests.support.fakes.embedder import HashingEmbedder

pytestmark = pytest.mark.unit


def book(name, **rules):
    passages = [
        Passage(
            id=title,
            kind="book",
            title=title,
            names=(title,),
            section="",
            text=text,
            summary=text,
            part=1,
            family=title,
        )
        for title, text in rules.items()
    ]
    return Shelf(CitedSource("media_item", name, name, "", ""), passages)


@pytest.fixture
def house():
    return book(
        "house",
        Flanking="You have advantage when an ally stands opposite you.",
        Haggling="A merchant lowers the cost of goods by a tenth.",
    )


def snippets(results):
    return [result.citation.snippet_id for result in results]


def test_a_book_answers_what_the_srd_cannot(library, house):
    assert library.lookup("flanking").results == ()
    assert snippets(library.lookup("flanking", shelves=[house]).results) == ["house:Flanking"]


def test_only_the_given_shelves_are_searched(library, house):
    found = library.lookup("fireball", shelves=[house], srd=False)
    assert found.results == ()
    assert "Nothing in the attached books" in found.message


@pytest.mark.parametrize("query", ["hagling", "can I get a better price from a merchant"])
def test_slips_and_everyday_words_are_understood_in_a_book(library, house, query):
    assert snippets(library.lookup(query, shelves=[house], srd=False).results) == ["house:Haggling"]


def test_a_like_word_counts_for_less_than_the_word_itself():
    shelf = book("sea", First="A boat sinks slowly.", Second="A ship sinks slowly.", Third="A stone sinks slowly.")
    search = Search([shelf], None, lambda word: {"boat": 0.8} if word == "ship" else {})
    assert snippets(search.rank("when my ship sinks"))[:2] == ["sea:Second", "sea:First"]


def test_a_book_without_vectors_is_ranked_among_those_with_them(house):
    embedder, other = HashingEmbedder(), book("other", Resting="An ally stands watch.")
    other.use_vectors(embedder.name, embed_passages(other.passages, embedder))
    search = Search([other, house], embedder, None)
    assert search.uses_meanings
    assert snippets(search.rank("my ally stands opposite me"))[0] == "house:Flanking"


def test_the_vectors_of_a_longer_book_are_refused(house):
    vectors = embed_passages(house.passages, HashingEmbedder())
    with pytest.raises(InvalidError, match="other passages"):
        book("short", Only="One rule.").use_vectors("hashing", vectors)
