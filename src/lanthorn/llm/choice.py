"""The choice of language model, from a person or from environment variables."""

import os
import re
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, HttpUrl, SecretStr, ValidationError, field_validator, model_validator

from lanthorn.errors import InvalidError
from lanthorn.settings import Mode, Settings
from lanthorn.validation_messages import word_fault

Provider = Literal["none", "local", "gguf", "endpoint"]

OPENAI_URL = "https://api.openai.com/v1"


class Preset(BaseModel, frozen=True):
    """A well-known endpoint."""

    key: str
    label: str
    base_url: str
    needs_key: bool


PRESETS = (
    Preset(key="openai", label="OpenAI", base_url=OPENAI_URL, needs_key=True),
    Preset(key="ollama", label="Ollama", base_url="http://localhost:11434/v1", needs_key=False),
    Preset(key="lmstudio", label="LM Studio", base_url="http://localhost:1234/v1", needs_key=False),
)


class ModelChoice(BaseModel):
    """No model, the built-in one, a GGUF file whose path is `name`, or a model at an endpoint."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    provider: Provider
    name: str | None = Field(default=None, max_length=1000, pattern=r"^[^\x00-\x1f]*$")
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
        if self.provider != "endpoint" and (self.base_url or self.api_key):
            raise ValueError("Only a model at an endpoint takes a base URL or an API key")
        if self.provider in {"none", "local"} and self.name:
            raise ValueError(f"The provider {self.provider} takes no name")
        if self.provider == "gguf" and not self.name:
            raise ValueError("A GGUF model needs the path of its file as its name")
        return self

    @property
    def key(self) -> str | None:
        """The API key as plain text."""
        return self.api_key.get_secret_value() if self.api_key else None

    @property
    def path(self) -> Path:
        """The name as the full path of a file."""
        return _full_path(self.name or "")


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
    """Read `none`, `local`, the path of a GGUF file or a name at an endpoint. Only the last uses the URL and key."""
    text = text.strip()
    if text.lower() in {"none", "local"}:
        return make_choice(provider=text.lower(), mode=mode)
    if _is_path(text, has_endpoint=bool(base_url)):
        return make_choice(provider="gguf", name=text, mode=mode)
    return make_choice(provider="endpoint", name=text, base_url=base_url, api_key=api_key, mode=mode)


def choice_from_environment(settings: Settings) -> ModelChoice | None:
    """What the environment asks for, if it asks for anything. A key or an address alone means that endpoint."""
    if not (settings.model or settings.openai_base_url or settings.openai_api_key):
        return None
    return choice_from_name(settings.model or "", base_url=settings.openai_base_url, api_key=settings.openai_api_key)


def environment_endpoint(settings: Settings) -> ModelChoice:
    """The endpoint that OPENAI_API_KEY belongs to: that of OPENAI_BASE_URL, or else OpenAI's."""
    base_url = settings.openai_base_url or OPENAI_URL
    return make_choice(provider="endpoint", base_url=base_url, api_key=settings.openai_api_key)


def _is_path(text: str, *, has_endpoint: bool) -> bool:
    suffixed = text.lower().endswith(".gguf")
    anchored = text.startswith((".", "~")) or bool(Path(text).anchor)
    if has_endpoint and suffixed != anchored:  # servers name models after their files too
        return os.access(_full_path(text), os.F_OK)
    return suffixed or anchored


def _full_path(text: str) -> Path:
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 - pathlib's raises on an unknown ~user
