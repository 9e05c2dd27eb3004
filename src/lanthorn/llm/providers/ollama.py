"""Ollama, through its own `/api/chat`. Its OpenAI layer cannot set the context, which may be only 4,096 tokens."""

from typing import Any

from pydantic import BaseModel
from pydantic_ai.models import Model
from typing_extensions import override

from lanthorn.llm.catalogue import ListedModel
from lanthorn.llm.gateway import Request, TokenUsage
from lanthorn.llm.providers.chat_completions import ChatCompletionsApi
from lanthorn.llm.providers.completions import Completions
from lanthorn.llm.providers.dialect import THINKING_TOKENS, Dialect
from lanthorn.llm.providers.endpoint import Endpoint
from lanthorn.llm.providers.ollama_chat import OllamaChat
from lanthorn.llm.providers.provider_api import ModelFacts

_LEAST_THINKING_FIRST = (False, "minimal", "low", "medium", True)


class _Details(BaseModel):
    family: str = ""
    parameter_size: str = ""


class _Thinking(BaseModel):
    values: list[bool | str] = []


class _Shown(BaseModel):
    capabilities: list[str] = ["completion", "tools"]
    details: _Details = _Details()
    model_info: dict[str, Any] | None = None
    thinking: _Thinking | None = None

    @property
    def trained_window(self) -> int | None:
        info = self.model_info or {}
        size = info.get(f"{info.get('general.architecture')}.context_length")
        return size if isinstance(size, int) else None

    @property
    def least_thinking(self) -> bool | str:
        """The lowest value of `think` that the model takes. Older servers list none, and gpt-oss ignores false."""
        if self.thinking:
            return next((value for value in _LEAST_THINKING_FIRST if value in self.thinking.values), False)
        return "low" if self.details.family == "gptoss" else False


class _Tag(BaseModel):
    name: str
    details: _Details = _Details()
    capabilities: list[str] | None = None
    remote_host: str | None = None


class _Tags(BaseModel):
    models: list[_Tag] | None


class OllamaApi(ChatCompletionsApi):
    """Ollama's own API. Every call asks for the same context, because Ollama loads the model again for another."""

    def __init__(self, endpoint: Endpoint) -> None:
        super().__init__(endpoint)
        self._context = endpoint.wanted_window

    @override
    def list_models(self) -> list[ListedModel]:
        return [self._listed(tag) for tag in self.fetch(f"{self._root}/api/tags", _Tags).models or ()]

    @override
    def make_completions(self) -> Completions:
        return OllamaChat(self.http, f"{self._root}/api/chat")

    @override
    def guess_facts(self, model: Model) -> ModelFacts:
        return ModelFacts(window=self._context, dialect=Dialect(thinking_switches={"think": False}))

    @override
    def look_up_facts(self, model: Model) -> ModelFacts:
        shown = self._show(model.model_name)
        wanted = self.endpoint.wanted_window + (THINKING_TOKENS if shown.least_thinking else 0)
        self._context = min(wanted, shown.trained_window or wanted)
        dialect = Dialect(thinking_switches={"think": shown.least_thinking})
        return ModelFacts(window=self._context, calls_tools="tools" in shown.capabilities, dialect=dialect)

    @override
    def parameters(self, request: Request, dialect: Dialect) -> dict[str, Any]:
        formats = {"json_schema": request.schema, "json_object": "json", None: None}
        return {
            "stream": True,
            "stream_options": None,
            "tool_choice": None,
            "format": request.schema and formats[dialect.response_format],
            "options": {
                "num_ctx": self._context,
                "num_predict": request.max_tokens,
                "temperature": request.temperature,
            },
            # With these, a prompt that does not fit is an error. Without them Ollama drops a part of it in silence.
            "truncate": False,
            "shift": False,
            **dialect.thinking_switches,
        }

    @override
    def optional_parameters(self, request: Request, dialect: Dialect) -> set[str]:
        return {*dialect.thinking_switches} | ({"response_format"} if request.schema else set())

    @override
    def cost_of(self, name: str, usage: TokenUsage) -> float | None:
        return None

    @property
    def _root(self) -> str:
        return self.endpoint.root("/v1", "/api")

    def _show(self, name: str) -> _Shown:
        return self.fetch(f"{self._root}/api/show", _Shown, {"model": name})

    def _listed(self, tag: _Tag) -> ListedModel:
        if (named := ListedModel(tag.name, is_remote=bool(tag.remote_host))).is_cloud_alias:
            return named
        can = self._show(tag.name).capabilities if tag.capabilities is None else tag.capabilities
        return ListedModel(tag.name, tag.details.parameter_size, "completion" in can, calls_tools="tools" in can)
