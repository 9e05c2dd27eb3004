import pytest
from pydantic import ValidationError

from lanthorn.errors import InvalidError
from lanthorn.llm.catalogue import ListedModel, default_model
from lanthorn.llm.choice import ModelChoice, choice_from_name
from lanthorn.llm.presets import PRESETS, recognise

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
        ("maker/bard:free", None, "endpoint"),
        ("maker/bard-GGUF:Q4_K_M", None, "gguf"),
        ("hf.co/maker/bard", None, "gguf"),
        ("hf.co/maker/bard:Q4_K_M", URL, "endpoint"),
        ("ollama:hf.co/maker/bard:Q4_K_M", None, "endpoint"),
        ("https://huggingface.co/maker/bard", URL, "gguf"),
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
        {"provider": "gguf", "name": "hf.co/maker"},
        {"provider": "gguf", "name": "hf.co/maker/bard/../../bard.gguf"},
        {"provider": "local", "preset": "ollama"},
        {"provider": "endpoint", "preset": "acme"},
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
    addresses = [preset.base_url for preset in PRESETS.values()]
    assert [ModelChoice(provider="endpoint", base_url=url).base_url for url in addresses] == addresses


@pytest.mark.parametrize(
    ("names", "cheap"),
    [
        (["gpt-6-sol", "gpt-5.6-luna", "gpt-6-luna", "gpt-4o-mini"], "gpt-6-luna"),
        (["gpt-4o-mini", "gpt-5.4-mini-2026-03-17", "gpt-5.4-mini", "gpt-5.5"], "gpt-5.4-mini"),
        (["gemini-3-pro", "gemini-2.5-flash"], "gemini-2.5-flash"),
        (["claude-opus-5-5", "claude-haiku-4-5-20251001", "claude-haiku-5-5"], "claude-haiku-5-5"),
        (["voxtral-mini-latest", "ministral-8b-latest", "mistral-small-latest"], "mistral-small-latest"),
        (["phi4-mini", "llama3.3:70b", "mistral-small:24b"], "llama3.3:70b"),
        (["phi4-mini", "llama3.1"], "llama3.1"),
        (["qwen3-coder-480b", "qwen3-30b-a3b", "smollm2-360m"], "qwen3-30b-a3b"),
        (["llama3.2:3b"], "llama3.2:3b"),
        (["qwen3:14b", "gpt-oss:120b-cloud", "kimi-k2-1t:cloud"], "qwen3:14b"),
        (["NousResearch/Hermes-4-70B", "gpt-4o-mini-search", "o4-mini-deep-research"], "NousResearch/Hermes-4-70B"),
    ],
)
def test_the_default_is_the_newest_cheap_hosted_model_or_else_the_largest(names, cheap):
    assert default_model(map(ListedModel, names)) == cheap


@pytest.mark.parametrize(
    ("text", "preset", "name"),
    [
        ("Anthropic", "anthropic", None),
        ("ollama:qwen3:14b", "ollama", "qwen3:14b"),
        ("openai/gpt-6", None, "openai/gpt-6"),
    ],
)
def test_a_preset_comes_before_a_colon(text, preset, name):
    choice = choice_from_name(text)
    assert (choice.preset, choice.name) == (preset, name)


@pytest.mark.parametrize(
    ("address", "preset"),
    [
        ("https://api.anthropic.com", "anthropic"),
        ("https://generativelanguage.googleapis.com/v1beta/openai", "gemini"),
        ("http://box.test:1234/v1", "lmstudio"),
        ("https://api.openai.com.model.test/v1", None),
        (URL, None),
    ],
)
def test_a_well_known_address_is_recognised(address, preset):
    assert recognise(address) == preset
