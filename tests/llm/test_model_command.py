import pytest

from lanthorn.cli import models
from tests.llm.providers.servers.anthropic import FakeAnthropic
from tests.llm.providers.servers.server import KEY, Says

pytestmark = pytest.mark.integration


def test_a_preset_takes_a_piped_key_and_the_test_shows_its_window_and_price(lanthorn):
    with FakeAnthropic(Says("Spray stings your face.")) as server:
        used = lanthorn("model", "use", "anthropic", "--base-url", server.base_url, "--ask-key", typed=f"{KEY}\n")
        tested = lanthorn("model", "test", "--quick")
    assert used.output == f"Playing freeform with its default model at {server.base_url}.\n"
    assert tested.output.splitlines()[:3] == [
        "claude-haiku-5-5 answered.",
        "Provider: Anthropic",
        "Context window: 900,000 tokens",
    ]
    assert "Price of a million tokens: $" in tested.output


def test_a_missing_key_is_pointed_out_and_one_in_the_environment_is_not_saved(lanthorn, monkeypatch, tmp_path):
    assert "Set GEMINI_API_KEY" in lanthorn("model", "use", "gemini").stderr
    monkeypatch.setenv("GEMINI_API_KEY", KEY)
    assert lanthorn("model", "use", "gemini:gemini-3.8-flash").stderr == ""
    assert KEY not in (tmp_path / "home/model.json").read_text()


def test_at_a_terminal_a_missing_key_is_asked_for_unseen(lanthorn, monkeypatch, tmp_path):
    monkeypatch.setattr(models, "_is_at_a_terminal", lambda: True)
    used = lanthorn("model", "use", "openrouter", typed=f"{KEY}\n")
    assert ("The API key for https://openrouter.ai" in used.output, KEY in used.output) == (True, False)
    assert KEY in (tmp_path / "home/model.json").read_text()


@pytest.mark.parametrize("name", ["none", "bard"])
def test_a_key_is_taken_only_with_the_address_that_it_is_for(lanthorn, name):
    assert "needs a preset or --base-url" in lanthorn("model", "use", name, "--ask-key", status=2).output
