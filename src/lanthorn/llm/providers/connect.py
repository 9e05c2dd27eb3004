"""Opening the API of a provider, which imports that provider's SDK and no other."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

from lanthorn.errors import ModelError
from lanthorn.llm.presets import PresetKey
from lanthorn.llm.providers.endpoint import Endpoint

if TYPE_CHECKING:
    from lanthorn.llm.providers.provider_api import ProviderApi

_APIS: dict[PresetKey, str] = {
    "openai": "openai:OpenAIApi",
    "anthropic": "anthropic:AnthropicApi",
    "gemini": "gemini:GeminiApi",
    "openrouter": "openrouter:OpenRouterApi",
    "ollama": "ollama:OllamaApi",
    "lmstudio": "lm_studio:LmStudioApi",
    "other": "chat_completions:ChatCompletionsApi",
}


def open_api(preset: PresetKey, endpoint: Endpoint) -> "ProviderApi":
    """Return a provider's API at an endpoint. Nothing is sent yet."""
    api: ProviderApi = resolve_name(f"{__package__}.{_APIS[preset]}")(endpoint)
    return api


def identify(endpoint: Endpoint) -> PresetKey:
    """Ask a server whose address tells nothing what it is, or raise `ModelError` if it cannot be reached."""
    from lanthorn.llm.providers.chat_completions import ChatCompletionsApi

    try:
        return ChatCompletionsApi(endpoint).identify()
    except ModelError as error:
        if error.code == "model_unreachable":
            raise
        return "other"
