import pytest
from pydantic import ValidationError

from lanthorn.errors import InvalidError
from lanthorn.llm.catalogue import default_model
from lanthorn.llm.choice import PRESETS, ModelChoice, choice_from_name

pytestmark = pytest.mark.unit

URL = "http://model.test/v1"


@pytest.mark.parametrize(
    ("text", "base_url", "provider"),
    [
        ("none", URL, "none"),
        (" Local ", URL, "local"),
        ("bard.gguf", None, "gguf"),
        ("~/blobs/sha256-1234", None, "gguf"),
        ("/absent/bard.GGUF", URL, "gguf"),
        ("bard.gguf", URL, "endpoint"),
        ("/served/bard", URL, "endpoint"),
        ("maker/bard:8b", None, "endpoint"),
    ],
)
def test_a_name_is_read_as_its_provider(text, base_url, provider):
    assert choice_from_name(text, base_url=base_url).provider == provider


@pytest.mark.parametrize(
    "fields",
    [
        {"provider": "endpoint", "colour": "red"},
        {"provider": "endpoint", "base_url": "model.test:8000"},
        {"provider": "endpoint", "base_url": "ftp://model.test"},
        {"provider": "endpoint", "base_url": "http://me:hunter2@model.test"},
        {"provider": "endpoint", "base_url": f"{URL}?key=hunter2"},
        {"provider": "endpoint", "api_key": "hunter2 é"},
        {"provider": "local", "api_key": "hunter2"},
        {"provider": "none", "name": "bard"},
        {"provider": "gguf"},
        {"provider": "gguf", "name": "a\0b"},
    ],
)
def test_a_faulty_choice_is_refused_without_showing_secrets(fields):
    with pytest.raises(ValidationError) as caught:
        ModelChoice(**fields)
    assert "hunter2" not in str(caught.value)


def test_a_faulty_name_or_address_is_a_sentence():
    with pytest.raises(InvalidError, match=r"^The base URL must be an http"):
        choice_from_name("bard", base_url="nowhere")


def test_form_fields_are_tidied():
    choice = ModelChoice(
        provider="endpoint", name=" ", base_url="HTTP://Model.test/v1/chat/completions/", api_key=" k\n"
    )
    assert (choice.name, choice.base_url, choice.key) == (None, URL, "k")


def test_each_preset_is_a_valid_address():
    addresses = [preset.base_url for preset in PRESETS]
    assert [ModelChoice(provider="endpoint", base_url=url).base_url for url in addresses] == addresses


@pytest.mark.parametrize(
    ("names", "cheap"),
    [
        (["gpt-6-sol", "gpt-5.6-luna", "gpt-6-luna", "gpt-4o-mini"], "gpt-6-luna"),
        (["gpt-4o-mini", "gpt-5.4-mini-2026-03-17", "gpt-5.4-mini", "gpt-5.5"], "gpt-5.4-mini"),
        (["gemini-3-pro", "gemini-2.5-flash"], "gemini-2.5-flash"),
        (["llama3.2:3b"], "llama3.2:3b"),
    ],
)
def test_the_default_is_the_newest_cheap_model(names, cheap):
    assert default_model(names) == cheap
