import pytest
from playwright.sync_api import expect

from tests.browser.support.server import Server
from tests.llm.providers.servers.ollama import FakeOllama

pytestmark = pytest.mark.browser


def test_a_model_chosen_in_mid_campaign_plays_the_next_turn(begin, endpoint):
    player = begin()
    page = player.page
    player.take("Ask Hessa about the lamp")

    player.go_to("Settings")
    page.get_by_role("radio", name="An endpoint").check()
    page.get_by_label("Base URL").fill(endpoint.base_url)
    page.get_by_label("API key").fill("a-key-for-tests")
    player.button("List its models").click()
    page.get_by_label("Listed models").select_option("understudy")

    plays, endpoint.respond = endpoint.respond, lambda _: "Spray stings your face."
    player.button("Test the connection").click()
    expect(page.get_by_text("understudy answered.")).to_be_visible()
    endpoint.respond = plays

    player.button("Save").click()
    expect(page.get_by_text("A key is saved for this address")).to_be_visible()
    expect(page.get_by_label("API key")).to_have_value("")

    player.go_to("Play")
    expect(player.say("I whistle a tune.")).to_contain_text("The tide creeps in.")
    expect(player.turns).to_have_count(2)
    assert endpoint.requests[-1]["model"] == "understudy"
    assert endpoint.authorizations[-1] == "Bearer a-key-for-tests"


def test_a_preset_fills_in_its_address_and_forgets_a_key_typed_for_another(begin):
    player = begin("freeform")
    player.go_to("Settings")
    player.page.get_by_label("API key").fill("a-key-for-tests")
    player.button("Ollama").click()

    expect(player.page.get_by_label("Base URL")).to_have_value("http://127.0.0.1:11434/v1")
    expect(player.page.get_by_label("API key")).to_have_value("")


def test_a_preset_can_point_at_another_machine_and_its_window_is_shown(begin):
    player = begin("freeform")
    player.go_to("Settings")
    player.button("Ollama").click()
    with FakeOllama() as server:
        player.page.get_by_label("Base URL").fill(server.base_url)
        player.button("Save").click()
        expect(player.page.get_by_text("context holds 34,048 tokens")).to_be_visible()


def test_a_model_file_that_is_missing_is_refused_with_the_reason(begin, tmp_path):
    player = begin()
    player.go_to("Settings")
    player.page.get_by_role("radio", name="A GGUF file").check()
    player.page.get_by_label("Path of the file").fill(str(tmp_path / "absent.gguf"))
    player.button("Save").click()

    expect(player.page.get_by_role("alert")).to_contain_text("absent.gguf")


def test_without_llama_cpp_the_local_models_are_disabled_and_the_page_says_why(visit, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules.update(xllamacpp=None, onnxruntime=None)")
    with Server(tmp_path / "home", PYTHONPATH=str(tmp_path)) as server:
        page = visit(server.link).page
        page.goto(f"{server.address}/solo")
        expect(page.get_by_role("button", name="llama.cpp is not installed")).to_be_disabled()
        page.goto(f"{server.address}/settings")
        for choice in ("The built-in model llama.cpp is not installed", "A GGUF file llama.cpp is not installed"):
            expect(page.get_by_role("radio", name=choice)).to_be_disabled()
        missing = page.get_by_role("region", name="Missing on this machine")
        expect(missing).to_contain_text("onnxruntime is not installed, so rules")
        page.goto("about:blank")
