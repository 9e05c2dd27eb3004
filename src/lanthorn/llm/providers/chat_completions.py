"""Any server that speaks OpenAI's Chat Completions, such as llama.cpp, vLLM or DeepSeek."""

import re
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from pydantic import AliasChoices, BaseModel, Field, OnErrorOmit
from pydantic_ai.models import Model
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers.openai import OpenAIProvider
from typing_extensions import override

from lanthorn.errors import ModelError
from lanthorn.llm.catalogue import ListedModel
from lanthorn.llm.gateway import Request
from lanthorn.llm.presets import PresetKey
from lanthorn.llm.providers.completions import Completions
from lanthorn.llm.providers.dialect import Dialect
from lanthorn.llm.providers.openai import openai_client
from lanthorn.llm.providers.provider_api import ModelFacts, ProviderApi, with_schema_in_prompt
from lanthorn.llm.providers.schemas import is_strict, without_large_limits

_OPENAI_REASONER = re.compile(r"gpt-[5-9]|o\d")
_TEMPLATE_THINKS = re.compile(r"think|reason", re.IGNORECASE)
_TEMPLATE_SWITCH = {"chat_template_kwargs": {"enable_thinking": False, "reasoning_effort": "low"}}
_SWITCHES_BY_OWNER: dict[str, dict[str, Any]] = {
    "vllm": _TEMPLATE_SWITCH,
    "sglang": _TEMPLATE_SWITCH,
    "deepseek": {"thinking": {"type": "disabled"}},
}
_NAMES_OF_THE_WINDOW = AliasChoices("max_model_len", "context_length", "context_window", "max_context_length")

# This replaces the profile that pydantic-ai would guess from the model's name, which rewrites the tools' schemas.
_PROFILE = OpenAIModelProfile(supports_inline_system_prompts=True, ignore_streamed_leading_whitespace=True)


class _Entry(BaseModel):
    id: str
    owned_by: str | None = None
    window: int | None = Field(default=None, validation_alias=_NAMES_OF_THE_WINDOW)
    capabilities: Any = None

    def can(self, capability: str) -> bool:
        """Whether the list leaves it open or says yes. Mistral's says, for each model."""
        return not isinstance(self.capabilities, dict) or self.capabilities.get(capability) is not False


class _Listing(BaseModel):
    data: list[OnErrorOmit[_Entry]] | None  # null from an Ollama that has no models yet


class _OllamaVersion(BaseModel):
    version: str


class _LlamaCppSlot(BaseModel):
    n_ctx: int = 0


class _LlamaCppProperties(BaseModel):
    default_generation_settings: _LlamaCppSlot = _LlamaCppSlot()
    chat_template: str | None = None
    chat_template_caps: dict[str, Any] = {}


class ChatCompletionsApi(ProviderApi):
    """A server of which nothing is known but its protocol. Its list of models may tell more."""

    is_hosted = False

    @override
    def list_models(self) -> list[ListedModel]:
        return [
            ListedModel(entry.id, can_chat=entry.can("completion_chat"), calls_tools=entry.can("function_calling"))
            for entry in self._entries()
        ]

    @override
    def make_model(self, name: str) -> Model:
        client = openai_client(self)
        client.chat.completions = self.make_completions()  # type: ignore[assignment, misc]
        return OpenAIChatModel(name, provider=OpenAIProvider(openai_client=client), profile=lambda _guess: _PROFILE)

    def make_completions(self) -> Completions:
        """Return what sends the request and reads the reply."""
        return Completions(self.http, f"{self.endpoint.base_url}/chat/completions")

    @override
    def guess_facts(self, model: Model) -> ModelFacts:
        if _OPENAI_REASONER.match(model.model_name):
            return ModelFacts(dialect=Dialect(limit_name="max_completion_tokens", reasoning_effort="none"))
        return ModelFacts()

    @override
    def look_up_facts(self, model: Model) -> ModelFacts:
        guess, entries = self.guess_facts(model), self._entries_if_listed()
        if any(entry.owned_by == "llamacpp" for entry in entries):  # It answers to any name.
            return self._llama_cpp_facts(model.model_name)
        if (entry := next((it for it in entries if it.id == model.model_name), None)) is None:
            return guess
        dialect = replace(guess.dialect, thinking_switches=_SWITCHES_BY_OWNER.get(entry.owned_by or "", {}))
        return ModelFacts(window=entry.window or None, calls_tools=entry.can("function_calling"), dialect=dialect)

    @override
    def fit(self, request: Request, model: Model, dialect: Dialect) -> Request:
        if request.schema is None:
            return request
        if dialect.response_format != "json_schema":
            return with_schema_in_prompt(request)
        return replace(request, schema=without_large_limits(request.schema))

    @override
    def settings(self, request: Request, model: Model, dialect: Dialect) -> dict[str, Any]:
        return {"extra_body": self.parameters(request, dialect)}

    @override
    def optional_parameters(self, request: Request, dialect: Dialect) -> set[str]:
        return {name for name, value in self.parameters(request, dialect).items() if value is not None}

    def parameters(self, request: Request, dialect: Dialect) -> dict[str, Any]:
        """Return a request's parameters other than its model, messages and tools. One that is None is left out."""
        return {
            "stream": dialect.stream,
            dialect.limit_name: request.max_tokens,
            "temperature": request.temperature if dialect.temperature else None,
            "reasoning_effort": dialect.reasoning_effort,
            "stream_options": {"include_usage": True} if dialect.stream and dialect.stream_options else None,
            "response_format": _response_format(request, dialect),
            **dialect.thinking_switches,
        }

    def identify(self) -> PresetKey:
        """Say whether this server is Ollama or LM Studio, which have better APIs, or raise `ModelError`."""
        entries = self._entries_if_listed()
        if any(entry.owned_by == "organization_owner" for entry in entries):
            return "lmstudio"
        # Other servers imitate Ollama's routes, but not the tag that it puts on every model's name.
        if not all(":" in entry.id and entry.owned_by != "llamacpp" for entry in entries):
            return "other"
        self.fetch(f"{self.endpoint.root('/v1')}/api/version", _OllamaVersion)
        return "ollama"

    def _entries_if_listed(self) -> list[_Entry]:
        try:
            return self._entries()
        except ModelError as error:
            if error.code == "model_not_found":  # A server need not list its models.
                return []
            raise

    def _entries(self) -> list[_Entry]:
        return self.fetch(f"{self.endpoint.base_url}/models", _Listing).data or []

    def _llama_cpp_facts(self, name: str) -> ModelFacts:
        """Read what llama.cpp loaded. Where a chat template has no place for tools, it drops them in silence."""
        served = self.fetch(f"{self.endpoint.root('/v1')}/props?{urlencode({'model': name})}", _LlamaCppProperties)
        may_think = served.chat_template is None or bool(_TEMPLATE_THINKS.search(served.chat_template))
        return ModelFacts(
            window=served.default_generation_settings.n_ctx or None,
            calls_tools=served.chat_template_caps.get("supports_tools", True),
            dialect=Dialect(may_think=may_think, thinking_switches=_TEMPLATE_SWITCH if may_think else {}),
        )


def _response_format(request: Request, dialect: Dialect) -> dict[str, Any] | None:
    if request.schema is None or dialect.response_format is None:
        return None
    if dialect.response_format == "json_object":
        return {"type": "json_object"}
    strict = {"strict": True} if is_strict(request.schema) else {}
    return {"type": "json_schema", "json_schema": {"name": "reply", "schema": dict(request.schema), **strict}}
