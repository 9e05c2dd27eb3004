"""Gemini, through its own API. It caches the start of a prompt without being asked."""

import re
from dataclasses import replace

from google.genai import Client
from google.genai.types import HttpOptions
from pydantic import BaseModel, Field
from pydantic_ai.models import Model
from pydantic_ai.models.google import GoogleModel
from pydantic_ai.providers.google import GoogleProvider
from typing_extensions import override

from lanthorn.errors import ModelError
from lanthorn.llm.catalogue import ListedModel
from lanthorn.llm.gateway import Request
from lanthorn.llm.providers.dialect import Dialect
from lanthorn.llm.providers.endpoint import PLACEHOLDER_KEY
from lanthorn.llm.providers.provider_api import ModelFacts, ProviderApi
from lanthorn.llm.providers.schemas import with_any_keys_allowed

_VERSION = "v1beta"


class _Entry(BaseModel):
    name: str
    methods: list[str] = Field(default=[], alias="supportedGenerationMethods")
    window: int | None = Field(default=None, alias="inputTokenLimit")
    longest_reply: int | None = Field(default=None, alias="outputTokenLimit")


class _Listing(BaseModel):
    models: list[_Entry]


class GeminiApi(ProviderApi):
    """Google's Gemini API. The address of its OpenAI layer leads here too."""

    price_list = "google"

    @override
    def headers(self, key: str | None) -> dict[str, str]:
        return {"x-goog-api-key": key} if key else {}

    @override
    def list_models(self) -> list[ListedModel]:
        entries = self.fetch(f"{self._root}/{_VERSION}/models?pageSize=1000", _Listing).models
        return [ListedModel(_short(it.name), can_chat="generateContent" in it.methods) for it in entries]

    @override
    def make_model(self, name: str) -> Model:
        if not re.fullmatch(r"\w[\w.-]*", _short(name), re.ASCII):
            message = f"Gemini has no model named {name}. Choose one from its list."
            raise ModelError(message, code="model_not_found")
        options = HttpOptions(base_url=self._root, api_version=_VERSION, httpx_async_client=self.http)
        client = Client(vertexai=False, api_key=PLACEHOLDER_KEY, http_options=options)
        return GoogleModel(_short(name), provider=GoogleProvider(client=client))

    @override
    def guess_facts(self, model: Model) -> ModelFacts:
        dialect = Dialect(reasoning_effort="none", temperature=not model.profile.get("google_ignores_sampling_params"))
        return ModelFacts(window=model.profile.get("context_window"), dialect=dialect)

    @override
    def look_up_facts(self, model: Model) -> ModelFacts:
        entry, guess = self.fetch(f"{self._root}/{_VERSION}/models/{model.model_name}", _Entry), self.guess_facts(model)
        return replace(guess, window=entry.window or guess.window, longest_reply=entry.longest_reply)

    @override
    def fit(self, request: Request, model: Model, dialect: Dialect) -> Request:
        tools = tuple(replace(tool, parameters=with_any_keys_allowed(tool.parameters)) for tool in request.tools)
        return super().fit(replace(request, tools=tools), model, dialect)

    @property
    def _root(self) -> str:
        return self.endpoint.root("/openai", f"/{_VERSION}", "/v1")


def _short(name: str) -> str:
    return name.removeprefix("models/")
