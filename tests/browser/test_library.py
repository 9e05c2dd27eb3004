import pytest
from playwright.sync_api import expect

from tests.library.books.sample_files import rulebook

pytestmark = pytest.mark.browser

HOUSE_RULES = b"# Eel Weirs\nTake 2\\*3\\*4 &lt;b>eels&lt;/b>.\n\nWeir | Eels\n-|-\nMill | 6\n"


def add(gm, files):
    gm.page.get_by_label("Add books").set_input_files(
        [{"name": name, "mimeType": "application/octet-stream", "buffer": content} for name, content in files.items()]
    )


def attach(gm, source):
    gm.button("Attach a book").click()
    gm.dialog.get_by_label("Book or collection").select_option(label=source)
    gm.dialog.get_by_role("button", name="Attach").click()
    expect(gm.dialog).to_have_count(0)


def search(player, question, key="/"):
    expect(player.page.get_by_role("navigation").get_by_role("button", name="Rules")).to_be_visible()
    player.page.keyboard.press(key)
    expect(player.page.get_by_label("Rules question")).to_be_focused()
    player.page.keyboard.type(question)
    return player.page.get_by_role("list", name="Results").get_by_role("listitem")


def test_a_book_is_added_attached_asked_and_opened_at_its_page(begin):
    gm, made = begin("freeform"), rulebook(4)
    fact, cited = made.facts[2], gm.page.get_by_role("figure", name="Cited passage")
    gm.go_to("Library")
    add(gm, {"Tolls.PDF": made.data, "Torn.pdf": made.data[:2000], "Map.png": b"x"})
    expect(gm.card("Tolls")).to_contain_text("Ready")
    expect(gm.card("Torn")).to_contain_text("truncated")
    expect(gm.page.get_by_role("alert")).to_contain_text("Map.png was not added")
    attach(gm, "Tolls")
    expect(gm.region("New sessions")).to_contain_text("Tolls")

    gm.go_to("Play")
    gm.composer.focus()
    expect(search(gm, fact.question, "Control+k").first).to_contain_text("Tolls · page 3")
    gm.page.keyboard.press("Enter")
    expect(cited).to_contain_text(fact.sentence)
    gm.button("Back to the results").click()
    gm.button("Answer from these passages").click()
    expect(gm.region("Answer")).to_contain_text("See Tolls, page 3.")
    gm.close_dialog()

    gm.say(f"/rule {fact.question}").get_by_role("button", name=f"{fact.heading}, p. 3").click()
    expect(cited).to_contain_text(fact.sentence)


def test_a_collection_is_searched_by_players_until_it_is_secret_and_never_outside_its_campaign(
    server, begin, open_view
):
    gm = begin()
    player = open_view(gm.page.url, server.new_token("player"))
    gm.go_to("Library")
    add(gm, {"Weirs.md": HOUSE_RULES})
    expect(gm.card("Weirs")).to_contain_text("Ready")
    gm.button("New collection").click()
    gm.dialog.get_by_label("Name").fill("House rules")
    gm.dialog.get_by_label("Weirs").check()
    gm.button("Save").click()
    attach(gm, "House rules (collection)")

    search(player, "eel weirs").first.click()
    expect(player.dialog.get_by_role("figure")).to_contain_text("Take 2*3*4 <b>eels</b>.")
    expect(player.dialog.get_by_role("cell")).to_have_text(["Mill", "6"])
    player.close_dialog()

    gm.region("This session").get_by_label("Secret").click()
    expect(gm.region("This session").get_by_label("Secret")).to_be_checked()
    search(player, "eel weirs")
    expect(player.dialog).to_contain_text("Nothing in the SRD matches")
    expect(search(gm, "eel weirs").first).to_contain_text("Eel Weirs")

    gm.page.goto(f"{server.address}/library")
    expect(gm.card("House rules")).to_contain_text("Weirs")
    search(gm, "eel weirs")
    expect(gm.dialog).to_contain_text("Nothing in the SRD matches")
