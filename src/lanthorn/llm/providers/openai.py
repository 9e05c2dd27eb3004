"""OpenAI, through the Responses API, which unlike Chat Completions lets a model reason and call tools together."""

import hashlib
from typing import Any

from openai import AsyncOpenAI
from pydantic import BaseModel
from pydantic_ai.models import Model
from pydantic_ai.models.openai import OpenAIResponsesModel
from pydantic_ai.providers.openai import OpenAIProvider
from typing_extensions import override

from lanthorn.llm.catalogue import ListedModel
from lanthorn.llm.gateway import Request
from lanthorn.llm.providers.dialect import Dialect
from lanthorn.llm.providers.endpoint import PLACEHOLDER_KEY
from lanthorn.llm.providers.provider_api import ModelFacts, ProviderApi


class _Entry(BaseModel):
    id: str


class _Listing(BaseModel):
    data: list[_Entry]


class OpenAIApi(ProviderApi):
    """OpenAI's own API. It is asked to store nothing, so a model's reasoning travels back and forth encrypted."""

    price_list = "openai"

    @override
    def list_models(self) -> list[ListedModel]:
        return [ListedModel(entry.id) for entry in self.fetch(f"{self.endpoint.base_url}/models", _Listing).data]

    @override
    def make_model(self, name: str) -> Model:
        return OpenAIResponsesModel(name, provider=OpenAIProvider(openai_client=openai_client(self)))

    @override
    def guess_facts(self, model: Model) -> ModelFacts:
        dialect = Dialect(
            reasoning_effort="none",
            may_think=not model.model_name.startswith(("gpt-3", "gpt-4")),
            temperature=not model.profile.get("thinking_always_enabled"),
        )
        return ModelFacts(window=model.profile.get("context_window"), dialect=dialect)

    @override
    def settings(self, request: Request, model: Model, dialect: Dialect) -> dict[str, Any]:
        # Requests with one key go to the same cache, so those with one system prompt share a key.
        digest = hashlib.sha256(request.messages[0].content.encode(errors="replace")).hexdigest()
        own = {
            "openai_store": False,
            "openai_prompt_cache_key": f"lanthorn-{digest[:16]}",
        }
        return super().settings(request, model, dialect) | own

    @override
    def optional_parameters(self, request: Request, dialect: Dialect) -> set[str]:
        # Some models stream only for an organization that has been verified.
        return super().optional_parameters(request, dialect) | {"stream"}


def openai_client(api: ProviderApi) -> AsyncOpenAI:
    """Make OpenAI's SDK send through a provider's HTTP client, and never retry."""
    address = api.endpoint.base_url
    return AsyncOpenAI(
        base_url=address, api_key=PLACEHOLDER_KEY, http_client=api.http, timeout=api.http.timeout, max_retries=0
    )
