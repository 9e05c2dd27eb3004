"""Anthropic, through the Messages API, which is the only one in which it caches prompts."""

from dataclasses import replace
from typing import Any

from anthropic import AsyncAnthropic
from pydantic import BaseModel
from pydantic_ai.models import Model
from pydantic_ai.models.anthropic import AnthropicModel
from pydantic_ai.providers.anthropic import AnthropicProvider
from typing_extensions import override

from lanthorn.llm.catalogue import ListedModel
from lanthorn.llm.gateway import Request
from lanthorn.llm.providers.dialect import Dialect
from lanthorn.llm.providers.endpoint import PLACEHOLDER_KEY
from lanthorn.llm.providers.provider_api import ModelFacts, ProviderApi


class _Entry(BaseModel):
    id: str
    max_input_tokens: int | None = None
    max_tokens: int | None = None


class _Listing(BaseModel):
    data: list[_Entry]


class AnthropicApi(ProviderApi):
    """Anthropic's own API."""

    price_list = "anthropic"

    @override
    def headers(self, key: str | None) -> dict[str, str]:
        # This version is for the list of models. The SDK names its own.
        return {"anthropic-version": "2023-06-01"} | ({"x-api-key": key} if key else {})

    @override
    def list_models(self) -> list[ListedModel]:
        return [ListedModel(entry.id) for entry in self.fetch(f"{self._root}/v1/models?limit=1000", _Listing).data]

    @override
    def make_model(self, name: str) -> Model:
        client = AsyncAnthropic(
            base_url=self._root,
            api_key=PLACEHOLDER_KEY,
            http_client=self.http,
            timeout=self.http.timeout,
            max_retries=0,
        )
        return AnthropicModel(name, provider=AnthropicProvider(anthropic_client=client))

    @override
    def guess_facts(self, model: Model) -> ModelFacts:
        # Its structured output takes only closed objects with few keywords, and its present version no temperature.
        dialect = Dialect(response_format=None, reasoning_effort="none", temperature=False)
        return ModelFacts(window=model.profile.get("context_window"), dialect=dialect)

    @override
    def look_up_facts(self, model: Model) -> ModelFacts:
        entry, guess = self.fetch(f"{self._root}/v1/models/{model.model_name}", _Entry), self.guess_facts(model)
        return replace(guess, window=entry.max_input_tokens or guess.window, longest_reply=entry.max_tokens)

    @override
    def settings(self, request: Request, model: Model, dialect: Dialect) -> dict[str, Any]:
        # Writing to the cache costs extra, and only a call with tools may be followed by one that reads its end.
        cache = {"cache": True if request.tools else {"messages": False}}
        return super().settings(request, model, dialect) | cache

    @property
    def _root(self) -> str:
        return self.endpoint.root("/v1")
