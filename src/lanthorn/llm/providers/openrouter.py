"""OpenRouter, which passes a Chat Completions request on to whichever provider has the model."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import BaseModel, OnErrorOmit
from pydantic_ai.models import Model
from pydantic_ai.models.openrouter import OpenRouterModel
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers.openrouter import OpenRouterProvider
from typing_extensions import override

from lanthorn.errors import ModelError
from lanthorn.llm.catalogue import ListedModel
from lanthorn.llm.gateway import Request, TokenUsage, ToolRequest
from lanthorn.llm.providers.dialect import Dialect
from lanthorn.llm.providers.endpoint import Endpoint
from lanthorn.llm.providers.openai import openai_client
from lanthorn.llm.providers.provider_api import ModelFacts, ProviderApi
from lanthorn.llm.providers.schemas import read_open_objects, with_open_objects_as_text

_MUST_FINISH = OpenAIModelProfile(openai_chat_streaming_requires_finish_reason=True)


class _Prices(BaseModel):
    """Dollars for one token. A router that picks the model for each call lists a negative price."""

    prompt: float = -1
    completion: float = -1
    input_cache_read: float | None = None
    input_cache_write: float | None = None

    def cost_of(self, usage: TokenUsage) -> float | None:
        if min(self.prompt, self.completion) < 0:
            return None
        fresh = max(usage.prompt_tokens - usage.cached_tokens - usage.cache_write_tokens, 0)
        return (
            fresh * self.prompt
            + usage.cached_tokens * (self.input_cache_read or self.prompt)
            + usage.cache_write_tokens * (self.input_cache_write or self.prompt)
            + usage.completion_tokens * self.completion
        )


class _Reasoning(BaseModel):
    mandatory: bool = False


class _Architecture(BaseModel):
    output_modalities: list[str] = ["text"]


class _TopProvider(BaseModel):
    max_completion_tokens: int | None = None


class _Entry(BaseModel):
    id: str
    context_length: int | None = None
    pricing: _Prices = _Prices()
    supported_parameters: list[str] = []
    reasoning: _Reasoning | None = None
    architecture: _Architecture = _Architecture()
    top_provider: _TopProvider = _TopProvider()


class _Listing(BaseModel):
    data: list[OnErrorOmit[_Entry]]


class OpenRouterApi(ProviderApi):
    """OpenRouter's API. Its list of models has each one's window, price and parameters."""

    price_list = "openrouter"

    def __init__(self, endpoint: Endpoint) -> None:
        super().__init__(endpoint)
        self._prices: dict[str, _Prices] = {}

    @override
    def list_models(self) -> list[ListedModel]:
        return [
            ListedModel(
                entry.id,
                can_chat=entry.architecture.output_modalities == ["text"],
                calls_tools="tools" in entry.supported_parameters,
            )
            for entry in self._entries().values()
        ]

    @override
    def make_model(self, name: str) -> Model:
        if "/" not in name:
            message = f"OpenRouter names a model with its maker, as in openai/{name}. Choose one from its list."
            raise ModelError(message, code="model_not_found")
        provider = OpenRouterProvider(openai_client=openai_client(self))
        return OpenRouterModel(name, provider=provider, profile=_MUST_FINISH)

    @override
    def guess_facts(self, model: Model) -> ModelFacts:
        always_thinks = bool(model.profile.get("thinking_always_enabled"))
        return ModelFacts(dialect=Dialect(response_format=None, reasoning_effort="none", temperature=not always_thinks))

    @override
    def look_up_facts(self, model: Model) -> ModelFacts:
        entries, name = self._entries(), model.model_name
        if (entry := entries.get(name) or entries.get(name.partition(":")[0])) is None:  # as with `:nitro`
            return self.guess_facts(model)
        self._prices[name], takes = entry.pricing, entry.supported_parameters
        may_think = bool(entry.reasoning) or "reasoning" in takes
        must_think = entry.reasoning.mandatory if entry.reasoning else model.profile.get("thinking_always_enabled")
        # Anthropic's structured output takes only closed objects with few keywords.
        takes_schemas = "structured_outputs" in takes and _maker(model) != "anthropic"
        dialect = Dialect(
            response_format="json_schema" if takes_schemas else None,
            reasoning_effort="low" if must_think else "none" if may_think else None,
            may_think=may_think,
            temperature="temperature" in takes and not must_think,
        )
        longest_reply = entry.top_provider.max_completion_tokens
        return ModelFacts(
            window=entry.context_length, calls_tools="tools" in takes, dialect=dialect, longest_reply=longest_reply
        )

    @override
    def fit(self, request: Request, model: Model, dialect: Dialect) -> Request:
        if _maker(model) == "google":  # Gemini may be given the older kind of schema, in which it empties open objects.
            tools = (replace(tool, parameters=with_open_objects_as_text(tool.parameters)) for tool in request.tools)
            request = replace(request, tools=tuple(tools))
        return super().fit(request, model, dialect)

    @override
    def read_call(self, call: ToolRequest, request: Request, model: Model) -> ToolRequest:
        schema = next((tool.parameters for tool in request.tools if tool.name == call.name), None)
        if schema and _maker(model) == "google":
            with suppress(ValueError, RecursionError):  # The tool reports malformed arguments to the model.
                arguments = read_open_objects(json.loads(call.arguments), schema)
                return replace(call, arguments=json.dumps(arguments, ensure_ascii=False))
        return call

    @override
    def settings(self, request: Request, model: Model, dialect: Dialect) -> dict[str, Any]:
        # Gemini caches by itself for nothing, and charges to store a prompt that is marked.
        return super().settings(request, model, dialect) | {"cache": _maker(model) != "google"}

    @override
    def cost_of(self, name: str, usage: TokenUsage) -> float | None:
        return self._prices[name].cost_of(usage) if name in self._prices else super().cost_of(name, usage)

    def _entries(self) -> dict[str, _Entry]:
        return {entry.id: entry for entry in self.fetch(f"{self.endpoint.base_url}/models", _Listing).data}


def _maker(model: Model) -> str:
    return model.model_name.removeprefix("~").partition("/")[0]
