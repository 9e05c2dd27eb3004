"""The providers that Lanthorn knows by name, and how to recognise one from its address."""

from typing import Literal
from urllib.parse import urlsplit

from pydantic import BaseModel

PresetKey = Literal["openai", "anthropic", "gemini", "openrouter", "ollama", "lmstudio", "other"]
"""A provider. `other` is any server that speaks OpenAI's Chat Completions, and has no address of its own."""


class Preset(BaseModel, frozen=True):
    """A well-known provider. `key_variable` is the environment variable that usually holds its API key."""

    key: PresetKey
    label: str
    base_url: str
    needs_key: bool
    key_variable: str | None = None


def _hosted(key: PresetKey, label: str, base_url: str) -> Preset:
    return Preset(key=key, label=label, base_url=base_url, needs_key=True, key_variable=f"{key.upper()}_API_KEY")


# On Windows each connection to `localhost` first waits two seconds for IPv6, so the local presets use an address.
PRESETS: dict[PresetKey, Preset] = {
    preset.key: preset
    for preset in (
        _hosted("openai", "OpenAI", "https://api.openai.com/v1"),
        _hosted("anthropic", "Anthropic", "https://api.anthropic.com/v1"),
        _hosted("gemini", "Gemini", "https://generativelanguage.googleapis.com/v1beta"),
        _hosted("openrouter", "OpenRouter", "https://openrouter.ai/api/v1"),
        Preset(key="ollama", label="Ollama", base_url="http://127.0.0.1:11434/v1", needs_key=False),
        Preset(key="lmstudio", label="LM Studio", base_url="http://127.0.0.1:1234/v1", needs_key=False),
    )
}


def recognise(base_url: str) -> PresetKey | None:
    """Name the provider if its address tells: a hosted one by its host, and a local one by its usual port."""
    given = urlsplit(base_url)
    for preset in PRESETS.values():
        usual = urlsplit(preset.base_url)
        if given[:2] == usual[:2] if preset.needs_key else given.port == usual.port:
            return preset.key
    return None
