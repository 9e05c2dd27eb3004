"""The form of request that an endpoint takes, and the steps down from it when one is refused."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from lanthorn.llm.providers.error_response import ErrorResponse

THINKING_TOKENS = 4096
"""Added to the limit of a model that may think, because its thoughts count against the same limit as its reply."""
LONG_THINKING_TOKENS = 16_384
"""Added instead once a model's thoughts have used up that room."""

_COMPLAINTS = {
    "response_format": r"response[ _]format|json[ _](schema|object|mode)|structured output|schema|grammar",
    "reasoning_effort": r"reasoning[._ ]effort|thinking[._ ]?(type|level|budget|config|mode)|reasoning is mandatory",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Dialect:
    """Which optional parameters to send, and under which names."""

    response_format: Literal["json_schema", "json_object"] | None = "json_schema"
    # Some servers know only the older name, and would ignore the newer one without a word.
    limit_name: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    reasoning_effort: Literal["none", "low"] | None = None
    thinking_switches: Mapping[str, Any] = field(default_factory=dict)
    """A server's own parameters that turn thinking off or down."""
    may_think: bool = True
    """Whether the limit has room for thoughts. It costs nothing unless the model uses it."""
    thinks_long: bool = False
    temperature: bool = True
    stream_options: bool = True
    stream: bool = True

    @property
    def room_to_think(self) -> int:
        """The tokens to add to a reply's limit."""
        return LONG_THINKING_TOKENS if self.thinks_long else THINKING_TOKENS if self.may_think else 0

    def with_more_room(self) -> Self:
        """Return the dialect for a model whose thoughts used up its limit."""
        return replace(self, may_think=True, thinks_long=self.may_think)

    def with_less_room(self) -> Self:
        """Return the dialect for an endpoint that refused the limit."""
        return replace(self, may_think=self.thinks_long, thinks_long=False)

    def step_down(self, sent: Collection[str], refusal: ErrorResponse) -> tuple[str, Self] | None:
        """Return which of the `sent` parameters a refusal is about, and a dialect without it, if there is one."""
        for parameter, simpler in self._simpler_dialects().items():
            complaint = re.compile(_COMPLAINTS.get(parameter, rf"\b{parameter}\b"))
            if parameter in sent and simpler != self and refusal.says(complaint):
                return parameter, simpler
        return None

    def _simpler_dialects(self) -> dict[str, Self]:
        looser: Literal["json_object"] | None = "json_object" if self.response_format == "json_schema" else None
        effort: Literal["low"] | None = "low" if self.reasoning_effort == "none" else None
        return {
            "response_format": replace(self, response_format=looser),
            "max_tokens": replace(self, limit_name="max_completion_tokens"),
            "max_completion_tokens": replace(self, limit_name="max_tokens"),
            "temperature": replace(self, temperature=False),
            # A model that insists on reasoning takes no temperature either, so save that refusal.
            "reasoning_effort": replace(self, reasoning_effort=effort, may_think=True, temperature=False),
            **dict.fromkeys(self.thinking_switches, replace(self, thinking_switches={}, may_think=True)),
            "stream_options": replace(self, stream_options=False),
            "stream": replace(self, stream=False),
        }
