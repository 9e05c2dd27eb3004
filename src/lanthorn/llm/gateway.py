"""The interface through which Lanthorn talks to any language model."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol


@dataclass(frozen=True, slots=True)
class ToolSchema:
    """A tool that the model may call. `parameters` is the JSON Schema of its arguments."""

    name: str
    description: str
    parameters: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class ToolRequest:
    """A model's call of a tool. `arguments` is the JSON text that it wrote, which may be malformed."""

    id: str
    name: str
    arguments: str
    provider_state: object = field(default=None, compare=False, repr=False)
    """What the provider needs sent back with the result, such as signed thoughts. Only the gateway reads it."""


@dataclass(frozen=True, slots=True)
class Message:
    """One message of a chat. The assistant's may have `tool_requests`, and a `tool` message `answers` one of them."""

    role: Literal["system", "user", "assistant", "tool"]
    content: str
    tool_requests: tuple[ToolRequest, ...] = ()
    answers: ToolRequest | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    """What to ask. With a `schema` the reply should be JSON of that shape, but the caller still validates it."""

    messages: tuple[Message, ...]
    max_tokens: int
    temperature: float = 0.7
    schema: Mapping[str, Any] | None = None
    tools: tuple[ToolSchema, ...] = ()
    is_stopped: Callable[[], bool] = field(default=lambda: False, compare=False)
    """Once this is true the gateway hangs up, even on a silent model, and its stream ends with no `Finish`."""


@dataclass(frozen=True, slots=True)
class TokenUsage:
    """Tokens, as the endpoint counted them. The completion's include the model's thoughts, visible or not."""

    prompt_tokens: int
    completion_tokens: int
    cached_tokens: int = 0
    """Those of the prompt's tokens that the endpoint read from its cache."""
    cache_write_tokens: int = 0
    """Those of the prompt's tokens that it wrote to its cache, which some providers charge more for."""
    reported_cost: float | None = None
    """What the endpoint says that it charged, in US dollars."""


@dataclass(frozen=True, slots=True)
class Finish:
    """How a reply ended. `usage` is None where the endpoint gave no count, and `detail` holds a refusal's words."""

    reason: Literal["stop", "cut_off", "refusal"]
    usage: TokenUsage | None = None
    detail: str = ""
    tool_requests: tuple[ToolRequest, ...] = ()


class ModelGateway(Protocol):
    """A model that can be asked. One call is one request: a gateway never retries, so that every try is audited."""

    @property
    def name(self) -> str:
        """The model's name, for the audit."""

    @property
    def calls_tools(self) -> bool:
        """Whether a request may have `tools`. It turns false once the endpoint has refused them."""

    @property
    def window(self) -> int | None:
        """How many tokens the model can hold, prompt and reply together, if that is known."""

    def cost_of(self, usage: TokenUsage) -> float | None:
        """What so many tokens cost in US dollars, if the model's price is known."""

    def stream(self, request: Request) -> Generator[str | Finish, None, None]:
        """Yield the reply's text in pieces and then one `Finish`, or raise `ModelError`. Closing it hangs up.

        A reply that was billed and cannot be used yields its `Finish`, for the count, and then raises.
        """
