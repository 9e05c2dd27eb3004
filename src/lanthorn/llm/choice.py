"""The choice of language model, from a person or from environment variables."""

import os
import re
from pathlib import Path
from typing import Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, HttpUrl, SecretStr, ValidationError, field_validator, model_validator

from lanthorn.errors import InvalidError
from lanthorn.llm.hub_gguf import HubGguf, names_the_hub
from lanthorn.llm.presets import PRESETS, PresetKey, recognise
from lanthorn.settings import Mode, Settings
from lanthorn.validation_messages import word_fault

Provider = Literal["none", "local", "gguf", "endpoint"]


class ModelChoice(BaseModel):
    """No model, the built-in one, a GGUF file whose path or name on Hugging Face is `name`, or a model at an endpoint.

    `preset` says whose API the endpoint speaks. Without it, a well-known address or server is recognised.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    provider: Provider
    name: str | None = Field(default=None, max_length=1000, pattern=r"^[^\x00-\x1f]*$")
    preset: PresetKey | None = None
    base_url: str | None = None
    api_key: SecretStr | None = None
    mode: Mode | None = None

    @field_validator("name", "base_url", "api_key", mode="before")
    @classmethod
    def _blank_is_absent(cls, value: Any) -> Any:
        text = value.get_secret_value() if isinstance(value, SecretStr) else value
        return (text.strip() or None) if isinstance(text, str) else text

    @field_validator("base_url")
    @classmethod
    def _check_url(cls, text: str | None) -> str | None:
        if text is None:
            return None
        try:
            url = HttpUrl(text)
        except ValidationError:
            raise ValueError("The base URL must be an http or https address, such as http://host:8000/v1") from None
        if url.username or url.password or url.query is not None or url.fragment is not None:
            raise ValueError("The base URL cannot hold a user name, a password, a query or a fragment")
        return str(url).rstrip("/").removesuffix("/chat/completions")

    @field_validator("api_key")
    @classmethod
    def _check_key(cls, key: SecretStr | None) -> SecretStr | None:
        if key and not re.fullmatch(r"[!-~]{1,8000}", key.get_secret_value()):
            raise ValueError("An API key is plain ASCII with no spaces")
        return key

    @model_validator(mode="after")
    def _check_fields_fit_provider(self) -> Self:
        if self.provider != "endpoint" and (self.preset or self.base_url or self.api_key):
            raise ValueError("Only a model at an endpoint takes a preset, a base URL or an API key")
        if self.provider in {"none", "local"} and self.name:
            raise ValueError(f"The provider {self.provider} takes no name")
        if self.provider == "gguf" and not self.name:
            raise ValueError("A GGUF model needs the path of its file as its name")
        if self.provider == "gguf" and names_the_hub(self.name or "") and not self.on_the_hub:
            raise ValueError("Name a model on Hugging Face as hf.co/owner/repo, with :Q4_K_M or /file.gguf if you like")
        return self

    @property
    def key(self) -> str | None:
        """The API key as plain text."""
        return self.api_key.get_secret_value() if self.api_key else None

    @property
    def path(self) -> Path:
        """The name as the full path of a file."""
        return _full_path(self.name or "")

    @property
    def on_the_hub(self) -> HubGguf | None:
        """The GGUF model that the name stands for on Hugging Face, unless it is the path of a file here."""
        return _find_on_the_hub(self.name) if self.provider == "gguf" and self.name else None


def make_choice(**fields: Any) -> ModelChoice:
    """Make a choice, or raise `InvalidError` with a sentence about its first fault."""
    try:
        return ModelChoice(**fields)
    except ValidationError as error:
        fault = error.errors()[0]
        sentence = fault.get("ctx", {}).get("error") or f"The model's {fault['loc'][0]} {word_fault(fault)}"
        raise InvalidError(f"{sentence}.", code="invalid_model_choice") from None


def choice_from_name(
    text: str, *, base_url: str | None = None, api_key: SecretStr | str | None = None, mode: Mode | None = None
) -> ModelChoice:
    """Read `none`, `local`, a GGUF file, a preset with or without `:model`, or the name of a model at an endpoint.

    Only the last two use the URL and key.
    """
    text = text.strip()
    prefix, _, name = text.partition(":")
    if text.lower() in {"none", "local"}:
        return make_choice(provider=text.lower(), mode=mode)
    if prefix.lower() in get_args(PresetKey):
        at = {"preset": prefix.lower(), "base_url": base_url, "api_key": api_key}
        return make_choice(provider="endpoint", name=name, mode=mode, **at)
    # Ollama and llama.cpp name their models after the hub too, so with an endpoint only a whole URL is for fetching.
    is_on_the_hub = names_the_hub(text) and "://" in text if base_url else names_the_hub(text) or _find_on_the_hub(text)
    if is_on_the_hub or _is_path(text, has_endpoint=bool(base_url)):
        return make_choice(provider="gguf", name=text, mode=mode)
    return make_choice(provider="endpoint", name=text, base_url=base_url, api_key=api_key, mode=mode)


def choice_from_environment(settings: Settings) -> ModelChoice | None:
    """What the environment asks for, if it asks for anything. OpenAI's key or an address alone means that endpoint."""
    if not (settings.model or settings.openai_base_url or settings.openai_api_key):
        return None
    return choice_from_name(settings.model or "", base_url=settings.openai_base_url)


def environment_address(settings: Settings) -> str:
    """The endpoint that OPENAI_API_KEY belongs to: that of OPENAI_BASE_URL, or else OpenAI's."""
    return make_choice(provider="endpoint", base_url=settings.openai_base_url).base_url or PRESETS["openai"].base_url


def environment_key(settings: Settings, base_url: str) -> SecretStr | None:
    """Return the key that the environment holds for this address. Each variable is for one address only."""
    if settings.openai_api_key and base_url == environment_address(settings):
        return settings.openai_api_key
    by_preset = {
        "anthropic": settings.anthropic_api_key,
        "gemini": settings.gemini_api_key,
        "openrouter": settings.openrouter_api_key,
    }
    return by_preset.get(recognise(base_url) or "other")


def _find_on_the_hub(text: str) -> HubGguf | None:
    """Without the hub's address, a name must have `gguf` in its ending, because OpenRouter's are `owner/model` too."""
    found = HubGguf.parse(text)
    if found is None or names_the_hub(text):
        return found
    is_gguf = found.file or found.repo.lower().endswith(("-gguf", "_gguf"))
    return found if is_gguf and not os.access(_full_path(text), os.F_OK) else None


def _is_path(text: str, *, has_endpoint: bool) -> bool:
    suffixed = text.lower().endswith(".gguf")
    anchored = text.startswith((".", "~")) or bool(Path(text).anchor)
    if has_endpoint and suffixed != anchored:  # servers name models after their files too
        return os.access(_full_path(text), os.F_OK)
    return suffixed or anchored


def _full_path(text: str) -> Path:
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 - pathlib's raises on an unknown ~user
