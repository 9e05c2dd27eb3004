"""LM Studio, through Chat Completions. Its own list of models says what context each was loaded with."""

from pydantic import BaseModel, OnErrorOmit
from pydantic_ai.models import Model
from typing_extensions import override

from lanthorn.errors import ModelError
from lanthorn.llm.catalogue import ListedModel
from lanthorn.llm.gateway import TokenUsage
from lanthorn.llm.providers.chat_completions import ChatCompletionsApi
from lanthorn.llm.providers.completions import Completions
from lanthorn.llm.providers.dialect import Dialect
from lanthorn.llm.providers.provider_api import ModelFacts


class _Config(BaseModel):
    context_length: int | None = None


class _Instance(BaseModel):
    id: str
    config: _Config = _Config()


class _Reasoning(BaseModel):
    allowed_options: list[str] = []


class _Capabilities(BaseModel):
    trained_for_tool_use: bool = True
    reasoning: _Reasoning = _Reasoning()


class _Entry(BaseModel):
    key: str
    type: str
    params_string: str | None = None
    loaded_instances: list[_Instance] = []
    capabilities: _Capabilities = _Capabilities()


class _Listing(BaseModel):
    models: list[OnErrorOmit[_Entry]]


class LmStudioApi(ChatCompletionsApi):
    """LM Studio's server. Before version 0.4 it has no list of its own, and is treated as any other server."""

    reloads_models = True

    @override
    def list_models(self) -> list[ListedModel]:
        if (entries := self._own_entries()) is None:
            return super().list_models()
        return [
            ListedModel(
                entry.key,
                size=entry.params_string or "",
                can_chat=entry.type != "embedding",
                calls_tools=entry.capabilities.trained_for_tool_use,
                is_loaded=bool(entry.loaded_instances),
            )
            for entry in entries
        ]

    @override
    def make_completions(self) -> Completions:
        return Completions(self.http, f"{self.endpoint.root('/v1')}/v1/chat/completions")

    @override
    def look_up_facts(self, model: Model) -> ModelFacts:
        if (entries := self._own_entries()) is None:
            return super().look_up_facts(model)
        for entry in entries:
            named = [instance for instance in entry.loaded_instances if instance.id == model.model_name]
            if named or entry.key == model.model_name:
                loaded, options = named or entry.loaded_instances, entry.capabilities.reasoning.allowed_options
                dialect = Dialect(reasoning_effort="none" if "off" in options else "low" if "low" in options else None)
                return ModelFacts(window=loaded[0].config.context_length if loaded else None, dialect=dialect)
        return ModelFacts()

    @override
    def cost_of(self, name: str, usage: TokenUsage) -> float | None:
        return None

    def _own_entries(self) -> list[_Entry] | None:
        try:
            return self.fetch(f"{self.endpoint.root('/v1')}/api/v1/models", _Listing).models
        except ModelError as error:
            if error.code in ("model_not_found", "model_malformed_reply"):
                return None
            raise
