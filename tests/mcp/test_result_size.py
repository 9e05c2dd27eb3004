import pytest
from jsonschema import Draft7Validator

from lanthorn.errors import InvalidError
from lanthorn.mcp.catalog import TOOLS
from lanthorn.mcp.server import as_result
from lanthorn.mcp.tokens import estimate_tokens
from lanthorn.rules.systems.built_in import KEYS
from tests.mcp.clients import keyed
from tests.mcp.crowded import CrowdedTable, as_text, call
from tests.mcp.installation import Installation

pytestmark = pytest.mark.integration


@pytest.fixture(scope="module")
def crowded(tmp_path_factory, empty_cache, keyword_library):
    """A crowded table and its runtime. The test of every tool ends its session, so it comes last."""
    installation = Installation(tmp_path_factory.mktemp("crowded"), empty_cache)
    installation.runtime.library = keyword_library
    yield CrowdedTable(installation, tmp_path_factory.mktemp("books")), installation.runtime
    installation.runtime.close()


def test_following_the_cursor_through_the_log_loses_and_repeats_no_event(crowded):
    table, runtime = crowded
    whole = call(runtime, "list_events", session_id=table.session_id, limit=1_000, show="all")["items"]
    pages = [call(runtime, "list_events", session_id=table.session_id, limit=30)]
    while pages[-1]["has_more"]:
        pages.append(
            call(runtime, "list_events", session_id=table.session_id, limit=30, after=pages[-1]["next_cursor"])
        )

    assert len(pages) > len(whole) / 30 + 1
    assert [it["sequence"] for page in pages for it in page["items"]] == [it["sequence"] for it in whole]


@pytest.mark.parametrize("tool", ["search_lore", "get_ledger", "list_campaigns", "list_results", "list_library"])
def test_following_next_offset_loses_and_repeats_no_entry(crowded, tool):
    table, runtime = crowded
    arguments = table.good_arguments(tool)
    pages = [call(runtime, tool, **arguments)]
    while "next_offset" in pages[-1]:
        pages.append(call(runtime, tool, **arguments, offset=pages[-1]["next_offset"]))

    def ids(page):
        return [it["id"] for it in page.get("collections", page)["items"]]

    assert "`next_offset` as `offset`" in as_text(pages[0]["shortened"])
    assert [it for page in pages for it in ids(page)] == ids(call(runtime, tool, **arguments, show="all"))


def test_a_level_20_wizards_summary_has_every_number_and_spell_and_one_spell_can_be_read(crowded):
    table, runtime = crowded
    whole = call(runtime, "get_character", **table.hero(), show="all")["sheet"]

    sheet = call(runtime, "get_character", **table.hero())["sheet"]

    assert [it["id"] for it in sheet["spells"]] == [it["id"] for it in whole["spells"]]
    assert [it["check"]["value"] for it in sheet["skills"]] == [it["check"]["value"] for it in whole["skills"]]
    assert [it["left"] for it in sheet["casting"]["slots"]] == [4, 3, 3, 3, 3, 2, 2, 1, 1]
    assert "8d6" in call(runtime, "get_character", **table.hero(), show="/sheet/spells/fireball")["part"]["text"]


def test_the_first_page_of_adapters_names_every_built_in_one(crowded):
    listed = call(crowded[1], "list_adapters")

    assert {it["adapter_key"] for it in listed["items"]} >= set(KEYS)
    assert "actor_schema" in listed["shortened"]["left_out"]["/items"]


def test_a_path_under_a_new_key_is_refused_before_anything_is_written(crowded):
    table, runtime = crowded
    grant, before = keyed(copper=5, **table.hero()), table.sequence

    with pytest.raises(InvalidError, match="This key is new, and nothing was written"):
        call(runtime, "grant", **grant, show="/character/sheet/copper")

    assert table.sequence == before
    copper = call(runtime, "grant", **grant)["character"]["sheet"]["copper"]
    assert call(runtime, "grant", **grant, show="/character/sheet/copper") == {"part": copper}


def test_show_must_be_all_or_a_path(crowded):
    with pytest.raises(InvalidError, match='show: must be "all", or a path'):
        call(crowded[1], "list_adapters", show="everything")


def test_a_refusal_that_quotes_a_long_argument_is_cut_too(crowded):
    [refusal] = as_result(lambda: call(crowded[1], "list_adapters", **{"🐍" * 9_000: 1})).content

    assert refusal.text.startswith('{"code":"invalid"')
    assert estimate_tokens(refusal.text) < 2_100


def test_no_tool_returns_over_5000_tokens_and_asking_for_the_whole_writes_nothing(crowded):
    table, runtime = crowded
    shortened = set()
    for tool, arguments, result in table.every_result():
        listing, before = TOOLS[tool].listing, table.sequence
        assert estimate_tokens(result) <= 4_500, tool
        assert len(as_text(result).encode()) <= 18_000, tool
        Draft7Validator(listing.input_schema).validate(arguments)
        Draft7Validator(listing.output_schema).validate(result)

        whole = call(runtime, tool, **arguments, show="all")

        assert table.sequence == before, tool
        Draft7Validator(listing.output_schema).validate(whole)
        if "shortened" in result:
            shortened.add(tool)
            path = next(iter(result["shortened"]["left_out"]))
            assert "part" in call(runtime, tool, **arguments, show=path), tool
        elif listing.annotations.idempotent_hint:
            assert whole == result, tool
    assert len(shortened) >= 30
