"""What a provider's module has to say about its API, and what holds for one that says nothing."""

import json
import weakref
from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_ai.models import Model

from lanthorn.errors import ModelError
from lanthorn.llm.catalogue import ListedModel
from lanthorn.llm.gateway import Message, Request, TokenUsage, ToolRequest
from lanthorn.llm.prices import listed_cost
from lanthorn.llm.providers import event_loop
from lanthorn.llm.providers.dialect import Dialect
from lanthorn.llm.providers.endpoint import Endpoint, make_client, time_limits
from lanthorn.llm.providers.library_errors import as_model_errors
from lanthorn.llm.providers.schemas import has_open_object

Shape = TypeVar("Shape", bound=BaseModel)

_SECONDS_TO_LOOK_UP = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class ModelFacts:
    """What is known of a model before it is called."""

    window: int | None = None
    calls_tools: bool = True
    dialect: Dialect = field(default_factory=Dialect)
    longest_reply: int | None = None


class ProviderApi(ABC):
    """One provider's API at one endpoint. Its connections are closed when it is collected."""

    price_list: ClassVar[str | None] = None
    """The provider's id in genai-prices. With none, the price is looked up by the address."""
    is_hosted: ClassVar[bool] = True
    """Whether this is a provider's own service, which is called through its SDK and never cuts a prompt in silence.

    Any other server is called through `Completions`, with parameters that its module writes itself.
    """
    reloads_models: ClassVar[bool] = False
    """Whether a model's window can change while it is in use, so that it has to be looked up for each turn."""

    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self.http = http = make_client(endpoint, self.headers(endpoint.key))
        weakref.finalize(self, lambda: event_loop.submit(http.aclose())).atexit = False

    def headers(self, key: str | None) -> dict[str, str]:
        """Return the headers of every request, which carry the key."""
        return {"Authorization": f"Bearer {key}"} if key else {}

    @abstractmethod
    def list_models(self) -> list[ListedModel]:
        """Ask the endpoint for its models."""

    @abstractmethod
    def make_model(self, name: str) -> Model:
        """Return pydantic-ai's model of this name, which sends its requests through `http`."""

    @abstractmethod
    def guess_facts(self, model: Model) -> ModelFacts:
        """Say what can be known of a model without asking. It is told not to think, or to think as little as it can."""

    def look_up_facts(self, model: Model) -> ModelFacts:
        """Ask the endpoint about a model, or raise `ModelError`."""
        return self.guess_facts(model)

    def fit(self, request: Request, model: Model, dialect: Dialect) -> Request:
        """Change a request into one that the endpoint takes. A schema that it would mangle moves into the prompt."""
        takes_schemas = dialect.response_format == "json_schema" and model.profile.get("supports_json_schema_output")
        if request.schema is None or (takes_schemas and not has_open_object(request.schema)):
            return request
        return replace(with_schema_in_prompt(request), schema=None)

    def settings(self, request: Request, model: Model, dialect: Dialect) -> dict[str, Any]:
        """Return pydantic-ai's settings for a request."""
        settings: dict[str, Any] = {"max_tokens": request.max_tokens, "cache": True}
        if dialect.temperature:
            settings["temperature"] = request.temperature
        if dialect.reasoning_effort:
            settings["thinking"] = dialect.reasoning_effort == "low" and "low"
        return settings

    def optional_parameters(self, request: Request, dialect: Dialect) -> set[str]:
        """Name the parameters of a request that the dialect can do without."""
        return {"temperature", "reasoning_effort"} | ({"response_format"} if request.schema else set())

    def read_call(self, call: ToolRequest, request: Request, model: Model) -> ToolRequest:
        """Return a tool call as the tool declared it, undoing whatever `fit` changed in its schema."""
        return call

    def cost_of(self, name: str, usage: TokenUsage) -> float | None:
        """Return what so many tokens of a model cost in US dollars, if its price is known."""
        return listed_cost(name, usage, provider=self.price_list, base_url=self.endpoint.base_url)

    def fetch(self, url: str, shape: type[Shape], body: object = None) -> Shape:
        """Read a JSON document from the endpoint, or raise `ModelError`. With a `body`, the request is a POST."""
        seconds = min(self.endpoint.timeout, _SECONDS_TO_LOOK_UP)
        asking = self.http.request("POST" if body else "GET", url, json=body, timeout=time_limits(seconds))
        with as_model_errors(self.endpoint, seconds):
            answer = event_loop.submit(asking).result()
        try:
            return shape.model_validate_json(answer.content)
        except ValidationError:
            message = "The endpoint's answer was not about models. Check the base URL, which usually ends in /v1."
            raise ModelError(message, code="model_malformed_reply") from None


def with_schema_in_prompt(request: Request) -> Request:
    """Add the reply's schema to the system prompt. Its words also satisfy JSON mode, which wants to read "JSON"."""
    shape = f"Reply with one JSON object that fits this schema: {json.dumps(dict(request.schema or {}))}"
    first, *rest = request.messages
    if first.role == "system":
        return replace(request, messages=(Message("system", f"{first.content}\n\n{shape}"), *rest))
    return replace(request, messages=(Message("system", shape), first, *rest))
