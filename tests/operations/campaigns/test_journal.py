"""The Markdown journal."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from lanthorn.campaign.markdown import escape_line, escape_prose
from tests.operations.campaigns.played_campaign import SECRETS
from tests.support.story import Story, npc, ok, refusal

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [*"\\`*_<>[]()!#+-=~|&;:. \n\r\t", "1", "a", "a:b", "```", "    ", "&amp;", "<b>", "\n\n"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)


def tokens(text):
    return [token for block in MARKDOWN.parse(text) for token in (block, *(block.children or ()))]


@pytest.mark.integration
def test_a_journal_tells_the_live_story_and_keeps_secrets_unless_asked(played_demo, client_for):
    url, player = f"{played_demo.url}/journal", client_for("player")
    answer, full = player.get(url), played_demo.client.get(url, params={"secrets": True}).text
    assert answer.headers["content-type"] == "text/markdown; charset=utf-8"
    assert answer.text == played_demo.client.get(url).text
    secrets = [*SECRETS, *(escape_line(it.text) for it in played_demo.state.game.adventure.secrets.values())]
    assert [secret for secret in secrets if secret in answer.text or secret not in full] == []
    assert refusal(player.get(url, params={"secrets": True})) == (403, "missing_scope")

    told = ["> /roll 1d20", "> I climb", "Athletics", "Gulls cry.", "The lamp was dark.", "## Next", "Mira Öst 灯"]
    told += ["**Comb**: worth 3 gp", "**Oaths**: They bind", "They *sing*."]
    rest = answer.text
    for words in told:
        _, found, rest = rest.partition(words)
        assert found, words
    assert [untold for untold in ("/roll 2d6", "I sing", "The Guild") if untold in full] == []


@pytest.mark.integration
def test_a_download_is_named_after_any_title(blank):
    ok(blank.client.patch(blank.url, json={"expected_version": 1, "title": 'Søl "2"\r\n/..'}))
    assert blank.client.get(f"{blank.url}/journal").headers["content-disposition"] == (
        "attachment; filename=\"campaign.md\"; filename*=UTF-8''s%C3%B8l-2.md"
    )


@pytest.mark.unit
@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(TEXTS)
def test_typed_text_reads_as_typed_and_prose_gains_no_heading_link_or_html(text):
    for opening in ("", "- ", "> ", "## "):
        shown = "".join(token.content for token in tokens(opening + escape_line(text)) if token.type == "text")
        assert shown == " ".join(text.split())
    kinds = {token.type for token in tokens(escape_prose(text))}
    assert kinds.isdisjoint({"heading_open", "link_open", "image", "html_inline", "html_block", "fence"})


@pytest.mark.integration
def test_an_entry_with_no_name_goes_by_its_id_as_words(blank):
    Story(blank.client, blank.id).record(npc("shop-e80cc042-keeper"))
    assert "- **shop keeper**" in blank.client.get(f"{blank.url}/journal").text
    assert ok(blank.client.get(f"{blank.url}/previously"))["text"] == "- shop keeper"


@pytest.mark.integration
def test_a_clock_with_no_name_goes_by_its_id_as_words(blank):
    clock = {"event_type": "clock.updated", "event_payload": {"clock_id": "rising_tide", "segments": 4, "filled": 1}}
    Story(blank.client, blank.id).record(clock)
    assert [it["name"] for it in ok(blank.client.get(f"{blank.url}/scene"))["clocks"]] == ["rising tide"]
