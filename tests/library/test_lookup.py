from functools import partial
from hashlib import sha256
from pathlib import Path

import pytest
import yaml

from benchmarks.lookup import answered, first_three
from benchmarks.questions import PLAYER_HELD_OUT, PLAYER_TUNING, QUESTIONS, TUNING, questions_of
from lanthorn import limits
from lanthorn.errors import InvalidError, NotFoundError

pytestmark = pytest.mark.unit

REQUIRED = questions_of(yaml.safe_load(Path(__file__).with_name("questions.yaml").read_text(encoding="utf-8")))
NEEDS_THE_EMBEDDER = "what happens when I hit 0 hp"  # test_meanings.py asks it


def ids(library, query, limit=5):
    return [result.citation.snippet_id for result in library.lookup(query, limit).results]


def test_a_spell_comes_back_quoted_and_cited(library):
    lookup = library.lookup("fireball")
    best = lookup.results[0]
    assert (lookup.method, lookup.message) == ("keywords", None)
    assert (best.title, best.origin, best.citation.snippet_id) == ("Fireball", "srd", "srd:spell:fireball")
    assert "8d6" in best.text
    assert "8d6" in best.summary
    assert best.citation.content_hash == sha256(best.text.encode()).hexdigest()
    assert best.citation.license == "CC-BY-4.0"
    assert "Wizards of the Coast" in best.citation.attribution


@pytest.mark.parametrize(
    ("query", "title"), [("knock out", "Knocking a Creature Out"), ("once per turn", "Sneak Attack")]
)
def test_a_small_word_that_a_rule_turns_on_is_searched_for(library, query, title):
    assert title in [result.title for result in library.lookup(query, 3).results]


def test_a_feature_is_cited_under_its_class(library):
    best = library.lookup("Second Wind").results[0]
    assert (best.citation.snippet_id, best.citation.section) == ("srd:feature:second-wind", "Class Features > Fighter")


@pytest.mark.parametrize(
    "query",
    ["lightsaber", "xyzzy plugh", "what is the capital of France", "booming blade", "thorn whip", "what is it", "???"],
)
def test_a_miss_says_so(library, query):
    lookup = library.lookup(query)
    assert lookup.results == ()
    assert "Nothing in the SRD" in lookup.message


@pytest.mark.parametrize(
    ("query", "snippet_id"),
    [
        ("Grappler", "feat:grappler"),
        ("grappled", "condition:grappled"),
        ("relentless endurance", "trait:relentless-endurance"),
        ("light crossbow", "equipment:crossbow-light"),
        ("versatile", "weapon-property:versatile"),
        ("immovable rod", "magic-item:immovable-rod"),
        ("owlbear", "monster:owlbear"),
        ("aboleth", "monster:aboleth"),
        ("dodge", "action:dodge"),
        ("cover", "rule:cover"),
        ("tiefling", "race:tiefling"),
        ("ranger", "class:ranger"),
        ("subtle spell", "feature:metamagic-subtle-spell"),
    ],
)
def test_each_kind_is_found_by_name(library, query, snippet_id):
    assert ids(library, query)[0] == f"srd:{snippet_id}"


@pytest.mark.parametrize(
    ("query", "snippet_id"),
    [
        ("magic missle", "spell:magic-missile"),
        ("cure wonds", "spell:cure-wounds"),
        ("hold persn", "spell:hold-person"),
        ("uncanny dod", "feature:uncanny-dodge"),
        ("Bigby's hand", "spell:arcane-hand"),
        ("thunder wave", "spell:thunderwave"),
        ("how does firebolt work", "spell:fire-bolt"),
        ("HUNTER\u2019S MARK", "spell:hunters-mark"),
        ("temp HP", "rule:temporary-hit-points"),
        ("AC", "rule:armor-class"),
        ("nat 20", "rule:rolling-1-or-20"),
        ("crit", "rule:critical-hits"),
        ("death saves", "rule:death-saving-throws"),
    ],
)
def test_near_misses_and_slang_are_understood(library, query, snippet_id):
    assert ids(library, query)[0] == f"srd:{snippet_id}"


def test_keywords_alone_answer_most_questions(library):
    assert answered(partial(first_three, library), TUNING) >= 0.8 * len(TUNING)
    assert answered(partial(first_three, library), PLAYER_TUNING) >= 0.8 * len(PLAYER_TUNING)


@pytest.mark.parametrize("question", [it for it in REQUIRED if it.ask != NEEDS_THE_EMBEDDER], ids=lambda it: it.ask)
def test_a_required_question_is_answered_by_keywords_alone(library, question):
    assert question.is_answered_by(first_three(library, question.ask))


@pytest.mark.parametrize(
    ("query", "snippet_id"),
    [
        ("do nat 1s always miss", "rule:rolling-1-or-20"),
        ("what are the penalties for swimming", "rule:climbing-swimming-and-crawling"),
        ("how long does it take to put on armour", "rule:getting-into-and-out-of-armor"),
        ("can you unattune from an item", "rule:attunement"),
        ("grappler feat", "feat:grappler"),
        ("prone", "condition:prone"),
        ("climbing", "rule:climbing-swimming-and-crawling"),
    ],
)
def test_a_question_in_a_players_words_has_its_rule_first(library, query, snippet_id):
    assert ids(library, query)[0].removesuffix(":2") == f"srd:{snippet_id}"


def test_two_swapped_letters_change_nothing(library):
    assert ids(library, "waht happens if i dual weild") == ids(library, "what happens if i dual wield") != []


def test_a_table_is_found_by_its_columns(library):
    assert "srd:rule:character-advancement" in ids(library, "xp table", 3)


def test_a_name_with_a_capital_is_not_taken_for_swapped_letters(library):
    assert ids(library, "what is the weather like in Paris") == []


def test_every_benchmark_question_has_an_answer(passages):
    texts = [f"{passage.title}\n{passage.text}" for passage in passages]
    questions = (*QUESTIONS, *PLAYER_TUNING, *PLAYER_HELD_OUT)
    assert [question.ask for question in questions if not question.is_answered_by(texts)] == []


def test_an_everyday_word_finds_the_word_of_the_rules(library):
    assert "srd:rule:intimidation" in ids(library, "can I bully or threaten the innkeeper", 3)


def test_a_situation_told_in_two_words_is_not_taken_for_a_name(library):
    assert ids(library, "how do I cure exhaustion")


def test_an_entry_asked_for_by_name_starts_at_its_start(library):
    assert ids(library, "what does wish do")[:2] == ["srd:spell:wish", "srd:spell:wish:2"]


def test_a_feature_that_many_classes_share_comes_back_once(library):
    texts = [result.text for result in library.lookup("ability score improvement").results]
    assert len(texts) == len(set(texts))


def test_results_are_limited_and_best_first(library):
    scores = [result.score for result in library.lookup("fire damage", limit=4).results]
    assert len(scores) == 4
    assert scores == sorted(scores, reverse=True)
    assert 0 < scores[-1] <= scores[0] <= 1


@pytest.mark.parametrize(
    "query", ['"fireball', "fireball\0", "fireball*", "(fireball) AND", "^fireball:", "\ud800fireball"]
)
def test_a_query_is_only_ever_text(library, query):
    assert ids(library, query)[0] == "srd:spell:fireball"


@pytest.mark.parametrize(("query", "limit"), [("", 5), (" \n", 5), ("a" * (limits.QUERY + 1), 5), ("a", 0), ("a", 9)])
def test_a_query_or_limit_out_of_bounds_is_invalid(library, query, limit):
    with pytest.raises(InvalidError):
        library.lookup(query, limit)


def test_a_citation_leads_back_to_its_passage(library):
    found = library.lookup("wish").results[0]
    assert library.passage(found.citation.snippet_id).citation == found.citation
    assert library.passage("srd:spell:wish:2").title == "Wish"


def test_an_unknown_snippet_is_not_found(library):
    with pytest.raises(NotFoundError):
        library.passage("srd:spell:booming-blade")
