"""Settings from the environment."""

from pathlib import Path
from typing import Literal, Self

import platformdirs
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from lanthorn.errors import InvalidError
from lanthorn.validation_messages import word_fault

Mode = Literal["freeform", "guided"]


class Settings(BaseSettings):
    """Each field is read from `LANTHORN_<NAME>`, except those that the providers' own clients name."""

    model_config = SettingsConfigDict(env_prefix="LANTHORN_", env_ignore_empty=True, validate_by_name=True, frozen=True)

    home: Path = Field(default_factory=lambda: platformdirs.user_data_path("lanthorn"))
    # With an author, Windows would have the cache inside the data folder, and every backup would hold the models.
    cache: Path = Field(default_factory=lambda: platformdirs.user_cache_path("lanthorn", appauthor=False))

    database_url: SecretStr | None = None
    systems_url: SecretStr | None = None
    workers: int = Field(default=1, ge=1, le=64)

    model: str | None = None
    mode: Mode | None = None
    local_model: str = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
    openai_base_url: str | None = Field(default=None, validation_alias="OPENAI_BASE_URL")
    openai_api_key: SecretStr | None = Field(default=None, validation_alias="OPENAI_API_KEY")
    anthropic_api_key: SecretStr | None = Field(default=None, validation_alias="ANTHROPIC_API_KEY")
    gemini_api_key: SecretStr | None = Field(default=None, validation_alias="GEMINI_API_KEY")
    openrouter_api_key: SecretStr | None = Field(default=None, validation_alias="OPENROUTER_API_KEY")

    rate_limit: str = "600/minute"
    allowed_hosts: str = ""
    listening_on: str = "127.0.0.1"
    """The address that `serve` has bound. It sets this itself, for its workers to read."""
    token: SecretStr | None = None

    model_timeout: float = Field(default=90, gt=0)
    turn_timeout: float = Field(default=600, gt=0, allow_inf_nan=False)
    max_model_calls: int = Field(default=6, ge=1)
    model_budget: int = Field(default=6_000_000, ge=0)
    tool_calls: Literal["native", "json"] = "native"
    context_tokens: int = Field(default=32_000, ge=4_000)

    @field_validator("home", "cache")
    @classmethod
    def _expand(cls, folder: Path) -> Path:
        return folder.expanduser()

    @classmethod
    def from_environment(cls) -> Self:
        """Read the settings, naming the variable if one is wrong."""
        try:
            return cls()
        except ValidationError as error:
            fault = error.errors()[0]
            name = f"LANTHORN_{str(fault['loc'][0]).upper()}"
            raise InvalidError(f"{name} is not valid: it {word_fault(fault)}.") from error
